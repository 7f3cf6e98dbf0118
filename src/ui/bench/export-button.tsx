import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { runInSlices } from '../../storage/slices.ts';
import { Button, setter } from '../kit/controls.tsx';
import { download } from '../kit/download.ts';
import type { BenchContext } from './bench-context.ts';
import { csvFile } from './export-csv.ts';

/** While a long drive is being written, it shows how far that has got, and cancels. */
export function ExportButton({ race, showing, dialogs }: BenchContext): JSX.Element {
  const share = useSignal(0);
  const drive = useSignal<ReturnType<typeof race.latestDrive>>();
  useSignalEffect(() => {
    const exported = drive.value;
    share.value = 0;
    return (
      exported &&
      runInSlices(csvFile(exported, setter(share)), (file) => {
        drive.value = undefined;
        download(`${exported.scenario.track.name}.csv`, file, 'text/csv');
      })
    );
  });
  const toggle = (): void => {
    const latest = showing.value.review?.drive ?? race.latestDrive(false);
    if (!latest) dialogs.notices.tell('Drive first, and there will be telemetry to export.');
    drive.value = drive.value ? undefined : latest;
  };
  return (
    <Button class="quiet" onClick={toggle}>
      {drive.value ? `Cancel · ${Math.floor(100 * share.value)}%` : 'Export CSV'}
    </Button>
  );
}
