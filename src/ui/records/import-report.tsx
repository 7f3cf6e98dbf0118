import type { ComponentChild, JSX } from 'preact';
import type { App } from '../../app/app.ts';
import { shorten } from '../../formats/schema.ts';
import { checkBackup, exportAll, type ImportReport, importAll } from '../../storage/backup.ts';
import { collections } from '../../storage/collections.ts';
import { showComponent } from '../kit/component-dialog.ts';
import { download } from '../kit/download.ts';
import { formatBest } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { withProgress } from '../kit/progress.ts';
import { describeRecord } from '../kit/record-words.ts';
import { reviewInSlices } from '../replay/verify.ts';
import { putOnCar } from '../sharing/shared-setup.ts';

const SETTING_NAMES: Record<string, string> = {
  camera: 'Camera',
  cameraDistance: 'Camera distance',
  gamepad: 'Gamepad controls',
  ghost: 'Ghost',
  keys: 'Keys',
  layout: 'Keyboard layout',
  line: 'Racing line',
  muted: 'Mute',
  quality: 'Graphics quality',
  sensitivity: 'Steering sensitivity',
  volume: 'Volume',
};

export async function exportBackup({ settings }: App): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  download(`slipline-${day}.backup.json`, JSON.stringify(await exportAll(collections, settings)));
}

function Section<T>(props: {
  title: string;
  items: readonly T[];
  line(item: T): ComponentChild;
}): JSX.Element | null {
  const [shown, more] = usePages(props.items);
  return shown.length === 0 ? null : (
    <>
      <h3>{props.title}</h3>
      <ul class="report">
        {shown.map((item, index) => (
          <li key={index}>{props.line(item)}</li>
        ))}
      </ul>
      {more}
    </>
  );
}

function Report({ app, report }: { app: App; report: ImportReport }): JSX.Element {
  const { settings, records, setups, tracks, kept, refused, isSaved } = report;
  return (
    <>
      <dl class="facts">
        <dt>Added</dt>
        <dd>{settings.length + records.length + setups.length + tracks.length}</dd>
        <dt>Yours kept</dt>
        <dd>{kept}</dd>
        <dt>Refused</dt>
        <dd>{refused.length}</dd>
      </dl>
      {!isSaved && (
        <p role="alert">Storage is full or blocked, so these last only until the page closes.</p>
      )}
      <Section title="Refused" items={refused} line={(reason) => reason} />
      <Section
        title="Settings changed"
        items={settings}
        line={(name) => SETTING_NAMES[name.split('.')[0]] ?? name}
      />
      <Section
        title="Saved setups; your car is as it was"
        items={setups}
        line={({ name, mode, tuning }) => (
          <>
            {shorten(name)}, for {mode.title}{' '}
            <button type="button" class="quiet" onClick={() => putOnCar(app, mode, tuning)}>
              Use it
            </button>
          </>
        )}
      />
      <Section
        title="Records"
        items={records}
        line={({ record, beat }) =>
          describeRecord(record) +
          (beat ? `. It beats your ${formatBest(beat)}, which can be restored` : '')
        }
      />
      <Section title="Tracks" items={tracks} line={({ name }) => shorten(name)} />
    </>
  );
}

export async function importBackup(app: App, data: unknown): Promise<void> {
  const backup = await withProgress('Checking the backup', (progress, signal) =>
    checkBackup(data, collections, {
      verify: (drive) => reviewInSlices(drive, signal),
      progress,
      signal,
    }),
  );
  const report = await importAll(backup, collections, app.settings);
  showComponent(app, 'Import finished', <Report app={app} report={report} />);
}
