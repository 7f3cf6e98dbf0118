import type { Car, Pose } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { lerp, wrapAngle } from '../sim/maths.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { CarModel, State } from '../sim/world.ts';
import type { Best } from './bests.ts';
import { Playback } from './playback.ts';
import { progressAt, toGoFor } from './progress.ts';
import { MAX_MARKS, Trail } from './trail.ts';

/** Units between two ticks past which the ghost has jumped rather than driven. */
const JUMP = 60;

/** One lap's path, traced by re-driving it under its own tuning, so nothing later can change it. */
export class Ghost {
  isTraced = false;
  /** The car that drove it. */
  readonly model: CarModel;
  private hasWholeLap = false;
  private readonly playback: Playback;
  /** x, y and heading after every tick, from the one in which the lap began. */
  private readonly poses: number[] = [];
  private trail: Trail | undefined;
  private firstTick = 0;
  private lapStart = 0;

  /** With the state in which the lap began, the laps before it need not be driven. */
  constructor(
    readonly best: Best,
    start?: State,
  ) {
    this.playback = new Playback(best.drive);
    if (start) this.playback.restore(start);
    const { vehicles, tuning } = this.playback.world;
    this.model = { vehicle: vehicles[0], tuning };
  }

  /** Traces one more tick. A lap can lie hours into its drive, so the caller sets the pace. */
  trace(): void {
    const { playback, best } = this;
    const { world } = playback;
    const [car] = world.state.cars;
    if (car.lap >= best.lap) {
      if (this.trail) this.trail.afterTick(world);
      else this.beginLap();
      if (car.lap === best.lap) this.lapStart = car.lapStart;
      this.poses.push(car.x, car.y, car.heading);
    }
    this.hasWholeLap = car.lap > best.lap;
    this.isTraced = this.hasWholeLap || !playback.step();
  }

  /** Writes its pose at a time since the lap began. False once its lap is over. */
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
   * Seconds into its lap at which it had come as far as a car; of several, the nearest to `expected`.
   * `entry` is that car as it passed its latest gate.
   */
  timeAt(car: Car, entry: Car, course: Course, expected: number): number | undefined {
    const { trail, lapStart } = this;
    if (!trail || !this.hasWholeLap) return undefined;
    const leg = this.best.lap * course.track.checkpoints.length + car.checkpoint;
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
    const lapTime = this.best.splits.at(-1) ?? this.best.value;
    const interval = Math.ceil((2 * lapTime * TICKS_PER_SECOND) / MAX_MARKS);
    this.trail = new Trail(world, 0, interval);
    this.firstTick = world.state.tick;
  }
}
