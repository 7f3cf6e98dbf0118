// Work that is slow only the first time, done before any race can be made late by it.

import { NAMED_TRACKS } from '../formats/built-in-tracks.ts';
import { FIRST_RULES, type RoomRules } from '../formats/room-parts.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { gt } from '../games/grip/rules/two-axle-cars.ts';
import { ACTION, type Command, command, RECOVER } from '../sim/command.ts';
import type { Vehicle } from '../sim/mode.ts';
import { createGenerator, type Generator as Dice, pick, random } from '../sim/random.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import { stockTuning } from '../sim/tuning.ts';
import { openLocalReferee } from './local-referee.ts';
import type { RefereeLink, Report } from './referee-link.ts';

/** Short laps of rects and of a road, with loose ground. */
const RACED_TRACKS = ['circuit@1', 'rally@1', 'paddock@1'];
/** Ticks between a player's changes of command, and in a turn. */
const PRESS_TICKS = TICKS_PER_SECOND / 4;
const TURN_TICKS = 5 * TICKS_PER_SECOND;

/** Each turn takes up to about 100 ms. */
export function* warmUp(): Generator<void> {
  // The first race on a track works out its lines. Later ones take about 4 ms, whatever their cars and setups.
  for (const { revision } of NAMED_TRACKS) {
    // A car alone may take a different line.
    for (const rivals of [0, 1]) {
      prepare(revision, [gt], { ...FIRST_RULES, rivals });
      yield;
    }
  }
  for (const track of RACED_TRACKS) yield* raceBlindly(track);
}

function prepare(
  builtIn: string,
  vehicles: readonly Vehicle[],
  rules: RoomRules,
  hear: (report: Report) => void = () => {},
): RefereeLink {
  const starters = vehicles.map(({ id, parameters }, member) => {
    return { member, name: id, car: id, tuning: stockTuning(parameters), paint: member };
  });
  const referee = openLocalReferee(hear);
  referee.send({
    type: 'prepare',
    entry: { number: 1, seed: 0, rules, starters },
    track: { builtIn },
  });
  return referee;
}

/**
 * Compiled code is thrown away the first time that it meets a new case, such as a spin or a finish, and
 * every room's ticks are then ten times slower for a moment. Here rivals lap and players blunder.
 */
function* raceBlindly(track: string): Generator<void> {
  const dice = createGenerator(1);
  const { vehicles } = grip;
  let isOver = false;
  const rules = { ...FIRST_RULES, laps: 2, rivals: vehicles.length, level: 'hard' } as const;
  const referee = prepare(track, vehicles, rules, ({ type }) => {
    isOver ||= type === 'over';
  });
  for (let tick = 0; !isOver; tick += PRESS_TICKS) {
    for (const car of vehicles.keys())
      referee.send({ type: 'hear', car, changes: [[tick, blunder(dice)]] });
    if (tick === 2 * TURN_TICKS) referee.send({ type: 'drop', car: 0 });
    if (tick === 6 * TURN_TICKS) referee.send({ type: 'stop' });
    referee.send({ type: 'advance', elapsed: (tick + PRESS_TICKS) * DT * 1000 });
    if (tick % TURN_TICKS === 0) yield;
  }
}

function blunder(dice: Dice): Command {
  const isBraking = random(dice) < 0.15;
  const keys = command(pick(dice, [-1, 0, 1]), Number(!isBraking), Number(isBraking));
  return keys | (random(dice) < 0.1 ? ACTION : 0) | (random(dice) < 0.02 ? RECOVER : 0);
}
