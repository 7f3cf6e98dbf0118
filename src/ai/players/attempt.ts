import { DriftScorer } from '../../games/grip/rules/drift/scorer.ts';
import { Tape } from '../../sim/tape.ts';
import { tick } from '../../sim/world.ts';
import { createWorld } from '../../track/scenario.ts';
import { type LapTask, scenarioOf } from '../search/lap-task.ts';
import type { Meter, Work } from '../search/rig.ts';
import { createPlayer } from './player.ts';
import type { Skill, Style } from './skills.ts';

/** What a go is judged on. */
export type Goal = 'time' | 'drift';

export interface Exercise extends LapTask {
  goal: Goal;
  /** Ticks after which a go is given up. */
  patience: number;
}

export interface Attempt {
  /** Lower is better: the seconds, or minus the drift score. Infinity if it did not finish. */
  cost: number;
  tape: Tape;
}

/** One go by a player model, alone and from the start. */
function* attempt(
  exercise: Exercise,
  meter: Meter,
  skill: Skill,
  seed: number,
  style?: Style,
): Work<Attempt> {
  const world = createWorld(scenarioOf(exercise));
  const [car] = world.state.cars;
  const player = createPlayer(skill, seed, style);
  const drift = exercise.goal === 'drift' ? new DriftScorer(world, 0) : undefined;
  const commands = new Int32Array(1);
  const tape = new Tape();
  while (car.finishTime === 0) {
    if (tape.ticks >= exercise.patience) return { cost: Infinity, tape };
    commands[0] = player(world, 0);
    tape.append(commands[0]);
    tick(world, commands);
    drift?.afterTick(world);
    meter.ticks++;
    if (meter.shouldPause()) yield;
  }
  return { cost: drift ? -drift.score : car.finishTime, tape };
}

/** So many goes with consecutive seeds, best first. */
export function* attempts(
  exercise: Exercise,
  meter: Meter,
  skill: Skill,
  { from, count }: { from: number; count: number },
  style?: Style,
): Work<Attempt[]> {
  const goes: Attempt[] = [];
  for (let seed = from; seed < from + count; seed++)
    goes.push(yield* attempt(exercise, meter, skill, seed, style));
  return goes.sort((a, b) => a.cost - b.cost || 0);
}
