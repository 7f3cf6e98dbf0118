import { complete } from '../ai/search/rig.ts';
import type { Drive } from '../formats/drive.ts';
import { lerp } from '../sim/maths.ts';
import { DT } from '../sim/time.ts';
import { changedKeys, type Tuning } from '../sim/tuning.ts';
import { copyState, type State } from '../sim/world.ts';
import type { Best } from './bests.ts';
import { Playback } from './playback.ts';
import { type Sample, sampleOf, samplesFrom } from './telemetry.ts';

/** A lap of over 68 s is thinned to about so many samples, besides those on each side of a gate. */
const MAX_SAMPLES = 8192;

export interface Lap extends Pick<Best, 'lap' | 'splits'> {
  drive: Drive;
  /** Shared by the laps of one drive, so that each is traced on from the last and not from tick 0. */
  bookmark?: { state?: State };
}

/** `traceLap`, yielding after each tick so that a page can stay alive through a long drive. */
export function* traceInSteps({ drive, lap, splits, bookmark }: Lap): Generator<void, Sample[]> {
  const playback = new Playback(drive);
  if (bookmark?.state && bookmark.state.cars[0].lap < lap) playback.restore(bookmark.state);
  const { state } = playback.world;
  const [car] = state.cars;
  while (car.lap < lap && playback.step()) yield;
  if (bookmark) bookmark.state = copyState(state);

  const began = car.lapStart;
  const stride = Math.ceil(splits[splits.length - 1] / DT / MAX_SAMPLES);
  let before = sampleOf(playback, 0);
  const trace = lap > 0 ? [before] : [];
  for (const sample of samplesFrom(playback)) {
    const isAtGate = sample.checkpoint !== before.checkpoint || sample.lap !== before.lap;
    if (isAtGate && trace.at(-1) !== before) trace.push(before);
    if (isAtGate || trace.length === 0 || sample.tick % stride === 0) trace.push(sample);
    if (car.lap > lap) break;
    before = sample;
    yield;
  }
  for (const sample of trace) sample.time -= began;
  return trace;
}

/** A lap's samples, with time and distance counted from its start. */
export function traceLap(lap: Lap): Sample[] {
  return complete(traceInSteps(lap));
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
export function pairLaps(
  a: Lap,
  b: Lap,
  first: Sample[] = traceLap(a),
  other: Sample[] = traceLap(b),
): LapPair {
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

/** The tuning under which a lap's drive ended. */
export function tuningOf({ drive }: Lap): Tuning {
  return (drive.retunes?.at(-1) ?? drive.scenario).tuning;
}

export function isOfTuning(lap: Lap, tuning: Tuning): boolean {
  return changedKeys(tuningOf(lap), tuning).length === 0;
}
