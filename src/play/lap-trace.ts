import type { Drive } from '../formats/drive.ts';
import { lerp } from '../sim/maths.ts';
import { DT } from '../sim/time.ts';
import type { Best } from './bests.ts';
import { type Sample, samplesOf } from './telemetry.ts';

export type Lap = Pick<Best, 'lap' | 'splits'> & { drive: Drive };

/** A lap's samples, with time and distance counted from its start. */
export function traceLap({ drive, lap, splits }: Lap): Sample[] {
  const trace: Sample[] = [];
  for (const sample of samplesOf(drive)) {
    if (sample.lap > lap) trace.push(sample);
    if (sample.lap > lap + 1) break;
  }
  const [first] = trace;
  // The lap ended within its last tick, so this is right to within a tick, and exact for lap 1.
  const began = lap === 0 ? 0 : trace[trace.length - 1].time - DT / 2 - splits[splits.length - 1];
  const before = lap === 0 ? 0 : first.distance;
  return trace.map((sample) => ({
    ...sample,
    time: sample.time - began,
    distance: sample.distance - before,
  }));
}

/** Two laps on the first one's distance. */
export interface LapPair {
  first: Sample[];
  /** The second lap at the same share of the way between the same two gates. */
  second: Sample[];
  /** Seconds by which the first lap is behind the second. */
  behind: number[];
}

/** Two lines are never the same length, so the laps are lined up at every gate. */
export function pairLaps(a: Lap, b: Lap): LapPair {
  const [first, other] = [traceLap(a), traceLap(b)];
  const gatesA = [0, ...a.splits.map((time) => sampleAt(first, 'time', time).distance)];
  const gatesB = [0, ...b.splits.map((time) => sampleAt(other, 'time', time).distance)];
  let leg = 0;
  const second = first.map(({ distance }) => {
    while (leg < a.splits.length - 1 && distance > gatesA[leg + 1]) leg++;
    const share = (distance - gatesA[leg]) / (gatesA[leg + 1] - gatesA[leg]) || 0;
    return sampleAt(other, 'distance', lerp(gatesB[leg], gatesB[leg + 1], share));
  });
  return { first, second, behind: first.map((sample, i) => sample.time - second[i].time) };
}

/** The sample where a rising column reaches a value, with its time and distance interpolated. */
function sampleAt(trace: Sample[], column: 'time' | 'distance', value: number): Sample {
  let low = 0;
  let high = trace.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (trace[middle][column] < value) low = middle;
    else high = middle;
  }
  const [from, to] = [trace[low], trace[high]];
  const span = to[column] - from[column];
  const share = span > 0 ? Math.max(0, (value - from[column]) / span) : 0;
  return {
    ...(share < 0.5 ? from : to),
    time: lerp(from.time, to.time, share),
    distance: lerp(from.distance, to.distance, share),
  };
}
