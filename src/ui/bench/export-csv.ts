import type { App } from '../../app/app.ts';
import type { Drive } from '../../formats/drive.ts';
import { latestDrive } from '../../race/latest-drive.ts';
import { csvLines } from '../../race/telemetry.ts';
import { button } from '../kit/dom.ts';
import { download } from '../kit/download.ts';
import type { Scope } from '../kit/scope.ts';
import { runInSlices } from './slices.ts';

const LABEL = 'Export CSV';
/** Lines held as text before they are handed to the browser, which can keep a large file on disk. */
const BATCH_LINES = 2000;

/** Yields after each line, and reports the share done after each batch. */
export function* csvFile(drive: Drive, report: (share: number) => void): Generator<void, Blob> {
  const parts: Blob[] = [];
  const lines: string[] = [];
  for (const line of csvLines(drive)) {
    if (lines.push(line) === BATCH_LINES) {
      parts.push(new Blob([lines.splice(0).join('')]));
      report((parts.length * BATCH_LINES) / drive.tapes[0].ticks);
    }
    yield;
  }
  return new Blob([...parts, lines.join('')]);
}

/** While a long drive is being written, it shows how far that has got, and cancels. */
export function exportButton({ game, notices }: App, scope: Scope): HTMLElement {
  let cancel: (() => void) | undefined;
  let isBusy = false;
  const stop = (): void => {
    cancel?.();
    isBusy = false;
    element.textContent = LABEL;
  };
  const report = (share: number): void => {
    element.textContent = `Cancel · ${Math.floor(100 * share)}%`;
  };
  const start = (): void => {
    const drive = latestDrive(game, false);
    if (!drive) {
      notices.tell('Drive first, and there will be telemetry to export.');
      return;
    }
    isBusy = true;
    report(0);
    cancel = runInSlices(csvFile(drive, report), (file) => {
      stop();
      download(`${drive.scenario.track.name}.csv`, file, 'text/csv');
    });
  };
  const element = button(LABEL, () => (isBusy ? stop() : start()), { class: 'quiet' });
  scope.add(stop);
  return element;
}
