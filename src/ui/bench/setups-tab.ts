import { LIMITS } from '../../formats/limits.ts';
import { type NamedSetup, setupToJson } from '../../formats/setup-file.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import type { Shelved } from '../../storage/shelf.ts';
import { setupShelf } from '../../storage/shelves.ts';
import { type App, swapSetups } from '../app.ts';
import { keyName } from '../devices/hints.ts';
import { button, fill, h } from '../dom.ts';
import { showDialog } from '../library/dialog.ts';
import { download } from '../library/download.ts';
import { differences } from '../library/setup-facts.ts';
import { linkBox } from '../library/sharing.ts';
import { deleteWithUndo, loadShelf, reportUnsaved } from '../library/shelf-actions.ts';
import type { Scope } from '../scope.ts';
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

function savedRow(app: App, shelved: Shelved<NamedSetup>): HTMLElement {
  const { game, setups } = app;
  const { name, tuning } = shelved.item;
  const isOnCar = changedKeys(tuning, game.tuning.value).length === 0;
  return h(
    'li',
    {},
    button(name, () => game.tune(tuning), {
      'aria-pressed': String(isOnCar),
      title: 'Put it on the car',
    }),
    button(`As ${setups.spare.value.slot}`, () => setups.setSpare(tuning), { class: 'quiet' }),
    button('Share', () => share(app, shelved.item), { class: 'quiet' }),
    button('Delete', () => deleteWithUndo(app, setupShelf, shelved), { class: 'quiet' }),
  );
}

function savedSetups(app: App, scope: Scope): HTMLElement {
  const { game } = app;
  const name = h('input', {
    'aria-label': 'Setup name',
    placeholder: 'Name this setup',
    maxlength: LIMITS.nameLength,
  });
  const current = (): NamedSetup => ({
    name: name.value.trim() || 'My setup',
    mode: game.mode.value,
    tuning: game.tuning.value,
  });
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const setup = current();
    name.value = '';
    name.blur();
    reportUnsaved(app, (await setupShelf.add(setup)).saving);
  };
  const list = h('ul', { 'aria-label': 'Saved setups' });
  scope.effect(() => {
    const own = setupShelf.items.value.filter(({ item }) => item.mode === game.mode.value);
    fill(list, ...own.map((each) => savedRow(app, each)));
  });
  loadShelf(app, setupShelf);
  const form = h(
    'form',
    { submit: save },
    name,
    h('button', { class: 'primary' }, 'Save'),
    button('Share', () => share(app, current())),
  );
  return h('section', {}, form, list);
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
