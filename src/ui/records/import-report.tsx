import type { ComponentChild, JSX } from 'preact';
import { shorten } from '../../formats/schema.ts';
import type { NamedSetup } from '../../formats/setup-file.ts';
import type { ImportReport } from '../../storage/backup.ts';
import { Button, Facts } from '../kit/controls.tsx';
import { formatBest } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { describeRecord } from '../kit/record-words.ts';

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

export function Report({
  report,
  use,
}: {
  report: ImportReport;
  use(setup: NamedSetup): void;
}): JSX.Element {
  const { settings, records, setups, tracks, progress, kept, refused, isSaved } = report;
  const added = [settings, records, setups, tracks, ...progress.map(({ lines }) => lines)];
  return (
    <>
      {/* biome-ignore lint/a11y/noAutofocus: with the focus here, a stray Enter changes nothing */}
      <div tabIndex={-1} autoFocus>
        <Facts
          of={{
            Added: added.flat().length,
            'Yours kept': kept,
            Refused: refused.length,
          }}
        />
      </div>
      {!isSaved && (
        <p role="alert">Storage is full or blocked, so these last only until the page closes.</p>
      )}
      <Section title="Refused" items={refused} line={(reason) => reason} />
      <Section title="Settings changed" items={settings} line={(label) => label} />
      <Section
        title="Saved setups; your car is as it was"
        items={setups}
        line={(setup) => (
          <>
            {shorten(setup.name)}, for {setup.vehicle.title}{' '}
            <Button class="quiet" onClick={() => use(setup)}>
              Use it
            </Button>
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
      {progress.map(({ title, lines }) => (
        <Section title={title} items={lines} line={(line) => line} />
      ))}
    </>
  );
}
