// What a first visit opens: a time trial of Paddock, whose medals and ghost come with the page.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import made from '../../assets/first-lap.json';
import { scenarioOf } from '../ai/search/lap-task.ts';
import { type BuiltInTrack, findBuiltIn } from '../formats/built-in-tracks.ts';
import type { Drive } from '../formats/drive.ts';
import { grip } from '../games/grip/rules/mode.ts';
import type { MedalTargets } from '../race/medals.ts';
import { PLAYS } from '../race/plays.ts';
import type { RaceControl } from '../race/race-control.ts';
import { Tape } from '../sim/tape.ts';
import type { Track } from '../sim/track.ts';
import { changedKeys, stockTuning } from '../sim/tuning.ts';
import type { CarModel } from '../sim/world.ts';

export const FIRST_TRACK = findBuiltIn('paddock') as BuiltInTrack;
const [CLASSIC] = grip.vehicles;
const STOCK = stockTuning(CLASSIC.parameters);

/** The medals that need no search. */
export function readyTargets(
  track: Track,
  { vehicle, tuning }: CarModel,
): MedalTargets | undefined {
  const isStock = vehicle === CLASSIC && changedKeys(STOCK, tuning).length === 0;
  return isStock && track.name === FIRST_TRACK.name && track === FIRST_TRACK.track
    ? made.targets
    : undefined;
}

/** A novice's lap, which just earns bronze. */
export function firstGhost(): Drive {
  const tape = new Tape();
  for (const [command, ticks] of made.runs) tape.append(command, ticks);
  const task = { track: FIRST_TRACK.track, vehicle: CLASSIC, tuning: STOCK, laps: 1 };
  return { scenario: scenarioOf(task), tapes: [tape] };
}

/** Gives the trial that is on its ghost and medals. True until the player goes on to anything else. */
export function startFirstLap(race: RaceControl): ReadonlySignal<boolean> {
  race.ghostRace.guests.value = [{ name: 'Rookie', run: firstGhost(), givesWay: true }];
  race.medals.setTargets(
    readyTargets(race.track.value, {
      vehicle: race.vehicle.value,
      tuning: race.garage.tuning.value,
    }),
  );
  const hasLeft = signal(false);
  const isOn = computed(() => {
    const { track, play, players } = race.selection.value;
    const isSame = track === FIRST_TRACK.track && play === PLAYS.trial && players === 1;
    return isSame && !race.fixture.value && !hasLeft.value;
  });
  effect(() => {
    if (!isOn.value) hasLeft.value = true;
  });
  return isOn;
}
