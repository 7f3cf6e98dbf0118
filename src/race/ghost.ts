import type { Drive } from '../formats/drive.ts';
import type { Car, Pose } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { lerp, wrapAngle } from '../sim/maths.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { Track } from '../sim/track.ts';
import type { CarModel, State } from '../sim/world.ts';
import type { Best } from './bests.ts';
import { Playback } from './playback.ts';
import { progressAt, toGoFor } from './progress.ts';
import { Timing } from './timing.ts';
import { MAX_MARKS, Trail } from './trail.ts';

/** Units between two ticks past which the ghost has jumped rather than driven. */
const JUMP = 60;

export function driveOf(run: Best | Drive): Drive {
  return 'drive' in run ? run.drive : run;
}

/**
 * The path of a best's lap or of a whole drive, traced by re-driving it under its own tuning, so
 * nothing later can change it.
 */
export class Ghost {
  isTraced = false;
  /** The car that drove it. */
  readonly model: CarModel;
  /** The first of its drive's laps that it races, and how many. */
  readonly lap: number;
  readonly laps: number;
  /** Its score, if it is a drift run. */
  readonly points: number | undefined;
  /** Seconds from its start to each gate of each lap. A whole drive has none until it is traced. */
  splits: number[] = [];
  private hasFinished = false;
  private readonly playback: Playback;
  private readonly timing: Timing | undefined;
  /** x, y and heading after every tick, from the one in which it set off. */
  private readonly poses: number[] = [];
  private trail: Trail | undefined;
  private firstTick = 0;
  private lapStart = 0;

  /**
   * `track` is the page's own copy of the drive's, whose course is built already. With the state in
   * which the lap began, the laps before it need not be driven.
   */
  constructor(run: Best | Drive, track: Track, start?: State) {
    const drive = driveOf(run);
    const best = 'drive' in run && run.kind !== 'score' ? run : undefined;
    this.playback = new Playback({ ...drive, scenario: { ...drive.scenario, track } });
    if (start) this.playback.restore(start);
    const { world } = this.playback;
    this.model = { vehicle: world.vehicles[0], tuning: world.tuning };
    this.lap = best?.lap ?? 0;
    this.laps = best ? 1 : world.laps || 1;
    this.points = best?.kind === 'drift' ? best.value : drive.claim?.drift;
    if (best) this.splits = best.splits;
    else this.timing = new Timing(world, 0);
  }

  /** Whether it races a car that is on this lap. A flying lap sets off anew with each but the first. */
  runsIn(lap: number): boolean {
    return this.lap === 0 ? lap < this.laps : lap > 0;
  }

  /** Traces one more tick. A lap can lie hours into its drive, so the caller sets the pace. */
  trace(): void {
    const { playback, lap, laps, timing } = this;
    const { world } = playback;
    const [car] = world.state.cars;
    timing?.afterTick(world);
    if (car.lap >= lap) {
      if (this.trail) this.trail.afterTick(world);
      else this.beginLap();
      if (car.lap === lap) this.lapStart = car.lapStart;
      this.poses.push(car.x, car.y, car.heading);
    }
    this.hasFinished = car.lap >= lap + laps;
    if (timing && this.hasFinished) this.splits = timing.splitsOver(laps);
    this.isTraced = this.hasFinished || !playback.step();
  }

  /** Writes its pose at a time since it set off. False once it has finished. */
  poseAt(seconds: number, pose: Pose): boolean {
    const { poses } = this;
    const position = (Math.max(0, seconds) + this.lapStart) * TICKS_PER_SECOND - this.firstTick;
    const tick = Math.max(0, Math.floor(position));
    const at = 3 * tick;
    if (at + 3 >= poses.length) return false;
    const travel = Math.abs(poses[at + 3] - poses[at]) + Math.abs(poses[at + 4] - poses[at + 1]);
    const share = travel > JUMP ? 0 : position - tick;
    pose.x = lerp(poses[at], poses[at + 3], share);
    pose.y = lerp(poses[at + 1], poses[at + 4], share);
    pose.heading = poses[at + 2] + wrapAngle(poses[at + 5] - poses[at + 2]) * share;
    return true;
  }

  /**
   * Seconds since it set off at which it had come as far as a car; of several, the nearest to `expected`.
   * `entry` is that car as it passed its latest gate, and `lapsDone` are those since the two set off.
   */
  timeAt(car: Car, entry: Car, course: Course, expected: number, lapsDone = 0): number | undefined {
    const { trail, lapStart } = this;
    if (!trail || !this.hasFinished) return undefined;
    const leg = (this.lap + lapsDone) * course.track.checkpoints.length + car.checkpoint;
    const toGo = toGoFor(car, course);
    // The two cross a gate at different points. Lining them up there makes the gap meet the split.
    const length = toGoFor(entry, course);
    const ownLength = trail.lengthOf(leg);
    const linedUp = toGo < length ? (toGo / length) * ownLength : toGo - length + ownLength;
    return trail.nearestTimeAt(progressAt(leg, linedUp), lapStart + expected) - lapStart;
  }

  private beginLap(): void {
    const { world } = this.playback;
    // Every tick is marked, unless the lap is too long for that.
    const seconds = this.splits.at(-1) ?? this.playback.ticks / TICKS_PER_SECOND;
    const interval = Math.max(1, Math.ceil((2 * seconds * TICKS_PER_SECOND) / MAX_MARKS));
    this.trail = new Trail(world, 0, interval);
    this.firstTick = world.state.tick;
  }
}
