import { asClaimed, type Drive } from '../formats/drive.ts';
import { InputError } from '../formats/input-error.ts';
import { type DriftScorer, driftScorerFor } from '../games/grip/rules/drift/scorer.ts';
import { speedOf } from '../sim/car.ts';
import { hashOf } from '../sim/hash.ts';
import { toDegrees } from '../sim/maths.ts';
import type { World } from '../sim/world.ts';
import { Playback } from './playback.ts';
import { scoreOf } from './score.ts';
import { Timing } from './timing.ts';

/** How a drive ends. Angles are degrees and times are seconds. */
export interface DriveResult {
  ticks: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  heading: number;
  speed: number;
  slip: number;
  checkpoint: number;
  laps: number[];
  wallHits: number;
  hash: string;
  /** Once the go has ended, in a mode that has one. */
  score?: number;
  /** A two-axle car's drift score. */
  drift?: number;
  /** And whatever the mode reports. */
  [field: string]: unknown;
}

/** Runs a drive's commands through the simulation; `afterTick` sees every tick. */
export function redrive(
  drive: Drive,
  afterTick?: (world: World, commands: Int32Array) => void,
): DriveResult {
  const playback = new Playback(drive);
  const { world } = playback;
  const timing = new Timing(world, 0);
  const drift = driftScorerFor(world, 0);
  while (playback.step()) {
    timing.afterTick(world);
    drift?.afterTick(world);
    afterTick?.(world, playback.commands);
  }
  return resultOf(world, timing, drift);
}

/** The result so far of the first car, whose timing and scorer are given. */
export function resultOf(world: World, timing: Timing, drift?: DriftScorer): DriveResult {
  const { state, mode } = world;
  const laps = timing.lapTimes().slice(0, world.laps || undefined);
  const [car] = state.cars;
  return {
    ticks: state.tick,
    x: car.x,
    y: car.y,
    vx: car.vx,
    vy: car.vy,
    heading: toDegrees(car.heading),
    speed: speedOf(car),
    slip: toDegrees(car.slip),
    checkpoint: car.checkpoint,
    laps,
    wallHits: car.wallHits,
    ...(drift && { drift: drift.score }),
    ...mode.report?.(world),
    score: scoreOf(world),
    hash: hashOf(state),
  };
}

/** Refuses a drive whose claim differs from its result when both are rounded to the millisecond. */
export function checkClaim({ claim }: Drive, result: DriveResult): void {
  if (claim?.score !== undefined && claim.score.toFixed(3) !== result.score?.toFixed(3)) {
    const driven = result.score === undefined ? 'none' : asClaimed(result.score);
    throw new InputError('claim.score', `claims ${claim.score}, but the drive scores ${driven}`);
  }
  if (claim?.drift !== undefined && claim.drift !== result.drift) {
    const reason = `claims ${claim.drift}, but the drive scores ${result.drift ?? 'none'}`;
    throw new InputError('claim.drift', reason);
  }
  if (!claim?.laps) return;
  if (claim.laps.length !== result.laps.length) {
    const reason = `claims ${claim.laps.length} laps, but the drive finishes ${result.laps.length}`;
    throw new InputError('claim.laps', reason);
  }
  claim.laps.forEach((claimed, lap) => {
    const [said, driven] = [claimed.toFixed(3), result.laps[lap].toFixed(3)];
    if (said !== driven) {
      throw new InputError(
        `claim.laps[${lap}]`,
        `claims ${said} s, but the drive takes ${driven} s`,
      );
    }
  });
}
