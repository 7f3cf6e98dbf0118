import '../deleted/lists.css';
import { useSignal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { type App, swapSetups } from '../../app/app.ts';
import { LIMITS } from '../../formats/limits.ts';
import { type NamedSetup, setupToJson } from '../../formats/setup-file.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import type { Entry } from '../../storage/collection.ts';
import { collections } from '../../storage/collections.ts';
import { byId, DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { keyName } from '../hud/hints.ts';
import { showDialog } from '../kit/dialog.ts';
import { button, fill, h } from '../kit/dom.ts';
import { download } from '../kit/download.ts';
import { usePages } from '../kit/paging.tsx';
import type { Scope } from '../kit/scope.ts';
import { differences } from '../sharing/setup-facts.ts';
import { linkBox } from '../sharing/sharing.ts';
import type { Tab } from './tab.ts';

function share(app: App, setup: NamedSetup): void {
  const { name, mode, tuning } = setup;
  const save = (): void => download(`${name}.tuning.json`, `${JSON.stringify(tuning, null, 2)}\n`);
  const changes = differences(mode, [
    ['Stock', stockTuning(mode.parameters)],
    [name, tuning],
  ]);
  showDialog(
    app,
    'Share this setup',
    changes,
    ...linkBox({ kind: 'setup', data: setupToJson(setup) }, save),
  );
}

function SavedSetup(props: { app: App; entry: Entry<NamedSetup>; remove(): void }): JSX.Element {
  const { app, entry, remove } = props;
  const { game, setups } = app;
  const { name, tuning } = entry.item;
  return (
    <>
      <button
        type="button"
        aria-pressed={changedKeys(tuning, game.tuning.value).length === 0}
        title="Put it on the car"
        onClick={() => game.tune(tuning)}
      >
        {name}
      </button>
      {entry.state === 'not saved' && <small class="unsaved">Not saved</small>}
      <button type="button" class="quiet" onClick={() => setups.setSpare(tuning)}>
        As {setups.spare.value.slot}
      </button>
      <button type="button" class="quiet" onClick={() => share(app, entry.item)}>
        Share
      </button>
      <button type="button" class="quiet" onClick={remove}>
        Delete
      </button>
    </>
  );
}

function SavedSetups({ app }: { app: App }): JSX.Element {
  const { game } = app;
  const name = useSignal('');
  const current = (): NamedSetup => ({
    name: name.value.trim() || 'My setup',
    mode: game.mode.value,
    tuning: game.tuning.value,
  });
  const save = (event: Event): void => {
    event.preventDefault();
    collections.setups.add(current());
    name.value = '';
    (document.activeElement as HTMLElement | null)?.blur();
  };
  const all = useRows(collections.setups.entries.value, byId, ({ id }) =>
    collections.deleted.delete('setup', id),
  );
  const [rows, more] = usePages(all.filter(({ entry }) => entry.item.mode === game.mode.value));
  return (
    <>
      <form onSubmit={save}>
        <input
          aria-label="Setup name"
          placeholder="Name this setup"
          maxLength={LIMITS.nameLength}
          value={name}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" onClick={() => share(app, current())}>
          Share
        </button>
        <RestoreButton app={app} />
      </form>
      <ul aria-label="Saved setups">
        {rows.map((row) => (
          <li key={row.entry.id}>
            {row.deletedId === undefined ? (
              <SavedSetup app={app} entry={row.entry} remove={row.remove} />
            ) : (
              <DeletedNote name={row.entry.item.name} id={row.deletedId} />
            )}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

function savedSetups(app: App, scope: Scope): HTMLElement {
  const section = h('section');
  collections.setups.load();
  render(<SavedSetups app={app} />, section);
  scope.add(() => render(null, section));
  return section;
}

function slots(app: App, scope: Scope): HTMLElement {
  const { game, setups } = app;
  const table = h('div');
  const undo = button(`Undo change (${keyName(app, 'undo')})`, () => setups.undo());
  scope.effect(() => {
    const spare = setups.spare.value;
    const onCar = [`${spare.slot === 'A' ? 'B' : 'A'}, on the car`, game.tuning.value] as const;
    const other = [spare.slot, spare.tuning] as const;
    fill(table, differences(game.mode.value, spare.slot === 'A' ? [other, onCar] : [onCar, other]));
    undo.disabled = !setups.canUndo.value;
  });
  return h(
    'section',
    {},
    h(
      'div',
      { class: 'row' },
      button(`Swap A and B (${keyName(app, 'swap')})`, () => swapSetups(app)),
      undo,
    ),
    table,
  );
}

export const setupsTab: Tab = ({ app }, scope) =>
  h('div', { class: 'setups' }, savedSetups(app, scope), slots(app, scope));
