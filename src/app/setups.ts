// Setups that come from outside. None reaches the car until the player chooses.

import { InputError } from '../formats/input-error.ts';
import { isObject } from '../formats/schema.ts';
import type { NamedSetup } from '../formats/setup-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { VEHICLES } from '../games/modes.ts';
import type { Vehicle } from '../sim/mode.ts';
import { collections } from '../storage/collections.ts';
import { receivedSetupCard } from '../ui/sharing/setup-cards.tsx';
import type { Parts } from './app.ts';

export type SetupParts = Parts<'race' | 'history' | 'dialogs' | 'notices'>;

export function putOnCar(
  { race, history, dialogs, notices }: SetupParts,
  { vehicle, tuning }: NamedSetup,
): void {
  const { garage } = race;
  dialogs.close();
  if (vehicle !== race.vehicle.value) race.chooseCar(0, vehicle);
  if (race.fixture.value ? !garage.accepts(tuning) : garage.isBorrowed.value) race.endChallenge();
  const before = garage.tuning.value;
  garage.tune(tuning);
  if (garage.tuning.value === before) notices.tell('The car has this setup already.');
  else notices.offer('The setup is on the car.', { label: 'Undo', act: () => history.undo() });
}

/** Returns whether its card is still open. */
export function offerSetup(app: SetupParts, setup: NamedSetup): () => boolean {
  const { race, dialogs, notices } = app;
  const save = async (): Promise<void> => {
    dialogs.close();
    const [{ entry }] = await collections.setups.merge([setup]);
    if (entry.state === 'saved') notices.tell('Saved. It is under Setups on the bench.');
  };
  const card = dialogs.show(
    receivedSetupCard(setup, race.garage.own(setup.vehicle), {
      use: () => putOnCar(app, setup),
      save,
    }),
  );
  return () => dialogs.open.value.includes(card);
}

/** A tuning file names no vehicle, so it goes to the one that has its keys, the current one first. */
export function setupOfTuning(data: unknown, fileName: string, current: Vehicle): NamedSetup {
  const keys = isObject(data) ? Object.keys(data) : [];
  if (keys.length === 0) throw new InputError('', 'it holds no tuning value');
  const vehicle =
    [current, ...VEHICLES].find((each) => keys.every((key) => key in each.parameters)) ?? current;
  const name = fileName.replace(/(\.tuning)?\.json$/i, '') || 'Shared setup';
  return { name, vehicle, tuning: parseTuning(data, vehicle.parameters) };
}
