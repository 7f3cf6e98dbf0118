import type { App } from '../../app/app.ts';
import { InputError } from '../../formats/input-error.ts';
import { isObject } from '../../formats/schema.ts';
import { type NamedSetup, parseSetup } from '../../formats/setup-file.ts';
import { parseTuning } from '../../formats/tuning-file.ts';
import { MODES } from '../../games/modes.ts';
import type { Mode } from '../../sim/mode.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { collections } from '../../storage/collections.ts';
import { closeDialog, showDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { differences } from './setup-facts.ts';

export function putOnCar({ game, notices, setups }: App, mode: Mode, tuning: Tuning): void {
  closeDialog();
  if (mode !== game.mode.value) game.choose({ mode });
  if (game.loan.value) game.endChallenge();
  const before = game.tuning.value;
  game.tune(tuning);
  if (game.tuning.value === before) notices.tell('The car has this setup already.');
  else notices.offer('The setup is on the car.', 'Undo', () => setups.undo());
}

/** Nothing changes until the player chooses. */
function offerSetup(app: App, setup: NamedSetup): void {
  const { name, mode, tuning } = setup;
  const keep = async (): Promise<void> => {
    closeDialog();
    const [{ entry }] = await collections.setups.merge([setup]);
    if (entry.state === 'saved') app.notices.tell('Saved. It is under Setups on the bench.');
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

/** A tuning file names no mode, so it goes to the one that has its keys, the current one first. */
export function openTuning(app: App, data: unknown, fileName: string): void {
  const keys = isObject(data) ? Object.keys(data) : [];
  if (keys.length === 0) throw new InputError('', 'it holds no tuning value');
  const current = app.game.mode.value;
  const mode =
    [current, ...MODES].find((each) => keys.every((key) => key in each.parameters)) ?? current;
  const name = fileName.replace(/(\.tuning)?\.json$/i, '') || 'Shared setup';
  offerSetup(app, { name, mode, tuning: parseTuning(data, mode.parameters) });
}

export function openSetup(app: App, data: unknown): void {
  offerSetup(app, parseSetup(data));
}
