import type { Car, Pose } from '../sim/car.ts';
import { clamp, lerp, wrapAngle } from '../sim/maths.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Best } from './bests.ts';
import { Playback } from './playback.ts';

/** Units between two ticks past which the ghost has jumped rather than driven. */
const JUMP = 60;
/** Ticks either side of the last match in which the next is looked for. */
const SEARCH = 90;

/** One lap's path, traced by re-driving it under its own tuning, so nothing later can change it. */
class Ghost {
  /** x, y and heading after every tick, from the last one before the lap began. */
  private readonly samples: Float32Array;
  /** Seconds from the first sample to the lap's start. */
  private readonly lead: number;
  private match = 0;

  constructor(readonly best: Best) {
    const playback = new Playback(best.drive);
    const { state } = playback.world;
    const [car] = state.cars;
    const samples = [car.x, car.y, car.heading];
    let firstTick = 0;
    let lapStart = 0;
    while (car.lap <= best.lap && playback.step()) {
      if (car.lap < best.lap) {
        samples.length = 0;
        firstTick = state.tick;
      }
      if (car.lap === best.lap) lapStart = car.lapStart;
      samples.push(car.x, car.y, car.heading);
    }
    this.samples = Float32Array.from(samples);
    this.lead = lapStart - firstTick * DT;
  }

  /** Writes its pose at a time since the lap began. False once its lap is over. */
  poseAt(seconds: number, pose: Pose): boolean {
    const { samples } = this;
    const position = Math.max(0, (seconds + this.lead) * TICKS_PER_SECOND);
    const at = 3 * Math.floor(position);
    if (at + 3 >= samples.length) return false;
    const travel =
      Math.abs(samples[at + 3] - samples[at]) + Math.abs(samples[at + 4] - samples[at + 1]);
    const share = travel > JUMP ? 0 : position % 1;
    pose.x = lerp(samples[at], samples[at + 3], share);
    pose.y = lerp(samples[at + 1], samples[at + 4], share);
    pose.heading = samples[at + 2] + wrapAngle(samples[at + 5] - samples[at + 2]) * share;
    return true;
  }

  /** Seconds into its lap at which it was nearest to a car, on the way to that car's next gate. */
  timeNear(car: Car): number {
    const { samples, best } = this;
    const last = this.sampleAt(best.splits[car.checkpoint]) + 1;
    const first = this.sampleAt(best.splits[car.checkpoint - 1] ?? 0);
    const from = this.match >= first && this.match <= last ? this.match : first;
    let nearest = Infinity;
    for (let i = Math.max(first, from - SEARCH); i <= Math.min(last, from + SEARCH); i++) {
      const gap = (samples[3 * i] - car.x) ** 2 + (samples[3 * i + 1] - car.y) ** 2;
      if (gap < nearest) {
        nearest = gap;
        this.match = i;
      }
    }
    return (this.match + this.shareOfStep(this.match, car)) * DT - this.lead;
  }

  private sampleAt(seconds: number): number {
    return Math.floor((seconds + this.lead) * TICKS_PER_SECOND);
  }

  /** How far past a sample the car is, in ticks of the ghost's travel. */
  private shareOfStep(sample: number, car: Car): number {
    const { samples } = this;
    const at = 3 * sample;
    const dx = samples[at + 3] - samples[at];
    const dy = samples[at + 4] - samples[at + 1];
    const along =
      ((car.x - samples[at]) * dx + (car.y - samples[at + 1]) * dy) / (dx * dx + dy * dy);
    return clamp(along || 0, -1, 1);
  }
}

const ghosts = new WeakMap<Best, Ghost>();

export function ghostOf(best: Best): Ghost {
  const ghost = ghosts.get(best) ?? new Ghost(best);
  ghosts.set(best, ghost);
  return ghost;
}
