// Making a challenge from what is being driven.

import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import type { Challenge } from '../formats/challenge-file.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { boardKey } from '../race/bests.ts';
import type { JudgedEntry } from '../race/challenges/judge.ts';
import { bestEarlierEntry } from '../race/challenges/own-entry.ts';
import type { Vehicle } from '../sim/mode.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import { challengeTable, newBoard } from '../storage/challenge-store.ts';
import { collections } from '../storage/collections.ts';
import type { StoredRecord } from '../storage/record-file.ts';
import { finishInSlices } from '../storage/slices.ts';
import { MakeForm } from '../ui/challenges/make-card.tsx';
import type { App, Parts } from './app.ts';
import { sendLink, setName } from './challenge-links.tsx';
import { answeredIn, today } from './challenge-play.tsx';

async function findBest(
  { race }: Parts<'race'>,
  challenge: Challenge,
): Promise<JudgedEntry | undefined> {
  const { vehicle, track, tuning = stockTuning(vehicle.parameters) } = challenge;
  const records = await collections.records.load(boardKey({ vehicle, track, tuning }));
  const latest = race.latestDrive(true);
  const earlier = [
    ...(records as StoredRecord[]).map(({ drive, date }) => ({ drive, day: date.slice(0, 10) })),
    ...(latest ? [{ drive: latest, day: today() }] : []),
  ];
  return finishInSlices(bestEarlierEntry(challenge, earlier));
}

/** `drive` starts the challenge that has been made. */
export function showMaker(app: App, drive: (challenge: Challenge) => Promise<void>): void {
  const { race, dialogs, settings } = app;
  const { mode, vehicle, track, play } = race.selection.value;
  const driven =
    mode === grip
      ? { vehicle, track, daily: answeredIn(race)?.daily }
      : { vehicle: grip.vehicles[0], track: BUILT_IN_TRACKS[0].track };
  const onCar = race.garage.tuning.value;
  const tuningOf = (car: Vehicle): Tuning => (car === vehicle ? onCar : race.garage.own(car));
  const make = async (challenge: Challenge, entry: JudgedEntry | undefined): Promise<void> => {
    dialogs.close();
    if (entry) await setName(app, entry.name);
    await challengeTable.offer(newBoard(challenge, entry && [entry]));
    await drive(challenge);
    await sendLink(app, 'challenge', challenge);
  };
  const content = (
    <MakeForm
      {...{ tuningOf, make }}
      driven={{ ...driven, result: play.driftCar ? 'drift' : 'standing' }}
      today={today()}
      ownName={settings.playerName.value}
      findBest={(challenge) => findBest(app, challenge)}
    />
  );
  dialogs.show({ title: 'New challenge', content });
}
