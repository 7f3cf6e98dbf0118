import { isObject } from '../../formats/schema.ts';
import { parseSetup } from '../../formats/setup-file.ts';
import { parseTuning } from '../../formats/tuning-file.ts';
import { MODES } from '../../modes/index.ts';
import type { Mode } from '../../sim/mode.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { setupShelf } from '../../storage/shelves.ts';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { closeDialog, showDialog } from './dialog.ts';
import { differences } from './setup-facts.ts';
import { reportUnsaved } from './shelf-actions.ts';

function putOnCar({ game, notices, setups }: App, mode: Mode, tuning: Tuning): void {
  closeDialog();
  if (mode !== game.mode.value) game.choose({ mode });
  if (game.loan.value) game.endChallenge();
  const before = game.tuning.value;
  game.tune(tuning);
  if (game.tuning.value === before) notices.tell('The car has this setup already.');
  else notices.offer('The setup is on the car.', 'Undo', () => setups.undo());
}

/** A tuning file names no mode, so it goes to the one that has its keys, the current one first. */
export function openTuning(app: App, data: unknown): void {
  const keys = isObject(data) ? Object.keys(data) : [];
  const current = app.game.mode.value;
  const mode =
    [current, ...MODES].find((each) => keys.every((key) => key in each.parameters)) ?? current;
  putOnCar(app, mode, parseTuning(data, mode.parameters));
}

/** Nothing changes until the player chooses. */
export function openSetup(app: App, data: unknown): void {
  const setup = parseSetup(data);
  const { name, mode, tuning } = setup;
  const keep = async (): Promise<void> => {
    closeDialog();
    reportUnsaved(app, (await setupShelf.add(setup)).saving);
    app.notices.tell('Saved. It is under Setups on the bench.');
  };
  showDialog(
    app,
    'A shared setup',
    h('p', {}, `${name}, for ${mode.title}`),
    differences(mode, [
      ['Yours', app.game.around.tunings[mode.id].value],
      ['This', tuning],
    ]),
    h(
      'div',
      { class: 'actions' },
      button('Use it', () => putOnCar(app, mode, tuning), { class: 'primary' }),
      button('Save it', keep),
    ),
  );
}
