import { clamp, lerp } from '../sim/maths.ts';
import { DT } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import type { Scenario } from '../track/scenario.ts';
import { legOf, progressAt, progressOf, toGoFor, toGoOf } from './progress.ts';
import { atGate, gatesPassed } from './timing.ts';

/** Past this many, every other mark is dropped. Two hours of an ordinary race stay under it. */
export const MAX_MARKS = 2 ** 17;
/** Ticks between a racing car's marks. */
const RACE_INTERVAL = 12;
/** Units within which two figures for progress are the same place. */
const SAME_PLACE = 1e-4;

/** When one car was how far along. Times are seconds since tick 0. */
export class Trail {
  private times: number[] = [];
  private progress: number[] = [];
  private passed: number;
  private lapStart: number;

  /** Begins as the car's lap does, and marks each gate, and its place every `interval` ticks. */
  constructor(
    world: World,
    private readonly car: number,
    private readonly interval: number,
  ) {
    this.passed = gatesPassed(world, car);
    this.lapStart = world.state.cars[car].lapStart;
    this.beginLeg(world, this.lapStart);
  }

  get marks(): number {
    return this.times.length;
  }

  afterTick(world: World): void {
    const { events, state } = world;
    const passed = gatesPassed(world, this.car);
    for (let i = 0; i < events.count && this.passed < passed; i++) {
      const { kind, car, value } = events.list[i];
      if (car !== this.car) continue;
      if (kind === 'lap') this.lapStart += value;
      if (kind !== 'gate') continue;
      this.mark(this.lapStart + value, progressAt(this.passed++, 0));
      // A leg that begins and ends within one tick is not worth a route.
      if (this.passed === passed) this.beginLeg(world, this.lapStart + value);
    }
    const { lapStart, finishTime } = state.cars[this.car];
    this.lapStart = lapStart;
    if (finishTime === 0 && state.tick % this.interval === 0)
      this.mark(state.tick * DT, progressOf(world, this.car));
  }

  /**
   * When the car last went by a place, given that at `now` it has reached `current`. A place further
   * back never gives a later time. Marks after `now`, which a replay has, are not used.
   */
  lastTimeAt(place: number, now: number, current: number): number {
    if (place >= current) return now;
    const { times, progress } = this;
    const leg = legOf(place);
    let at = this.firstWhere((mark) => times[mark] > now || legOf(progress[mark]) > leg) - 1;
    while (at >= 0 && progress[at] > place) at--;
    if (at < 0) return times[0];
    const [nextTime, next] =
      times[at + 1] <= now ? [times[at + 1], progress[at + 1]] : [now, current];
    return lerp(times[at], nextTime, (place - progress[at]) / (next - progress[at]));
  }

  /**
   * Of the times at which the car was at a place, the one nearest to `expected`: it has several if it
   * stood there, turned back or recovered. A place behind the start of its leg, or behind the furthest
   * that the car fell back, is earlier by as long as the car took over so many units before the leg.
   */
  nearestTimeAt(place: number, expected: number): number {
    const { times, progress } = this;
    const leg = legOf(place);
    const first = this.firstOf(leg);
    const onLeg = this.nearestOnLeg(place, expected);
    if (place >= progress[first] - SAME_PLACE) return onLeg;
    let from = first;
    if (onLeg === Infinity) {
      for (let mark = this.firstOf(leg + 1) - 1; mark > first; mark--)
        if (progress[mark] < progress[from]) from = mark;
    }
    const before = progressAt(leg - 1, Math.max(0, progress[from] - place));
    const lead = first === 0 ? 0 : times[first] - this.nearestTimeAt(before, times[first]);
    return nearerTo(expected, onLeg, times[from] - lead);
  }

  /** The units that the car had to go as it began a leg. */
  lengthOf(leg: number): number {
    return toGoOf(this.progress[this.firstOf(leg)]);
  }

  /** Infinity if it was never there. */
  private nearestOnLeg(place: number, expected: number): number {
    const { times } = this;
    const first = this.firstOf(legOf(place));
    const last = this.firstOf(legOf(place) + 1) - 2;
    const middle = clamp(this.firstWhere((mark) => times[mark] > expected) - 1, first, last);
    let nearest = Infinity;
    const look = (at: number): void => {
      nearest = nearerTo(expected, nearest, this.timeAfterMark(at, place, expected));
    };
    for (let away = 0; middle - away >= first || middle + away <= last; away++) {
      if (middle - away >= first) look(middle - away);
      if (middle + away <= last) look(middle + away);
      if (nearest < Infinity) break;
    }
    return nearest;
  }

  /** When it was at a place between a mark and the next; Infinity if it was not. */
  private timeAfterMark(at: number, place: number, expected: number): number {
    const { times, progress } = this;
    const from = progress[at];
    const to = progress[at + 1];
    const isBetween =
      place >= Math.min(from, to) - SAME_PLACE && place <= Math.max(from, to) + SAME_PLACE;
    if (!isBetween) return Infinity;
    if (Math.abs(to - from) <= SAME_PLACE) return clamp(expected, times[at], times[at + 1]);
    return lerp(times[at], times[at + 1], clamp((place - from) / (to - from), 0, 1));
  }

  private firstOf(leg: number): number {
    return this.firstWhere((mark) => legOf(this.progress[mark]) >= leg);
  }

  /** The first mark from which on a test holds, by bisection. */
  private firstWhere(holds: (mark: number) => boolean): number {
    let low = 0;
    let high = this.marks;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private beginLeg({ course, state }: World, time: number): void {
    this.mark(time, progressAt(this.passed, toGoFor(atGate(state.cars[this.car]), course)));
  }

  private mark(time: number, progress: number): void {
    if (this.marks === MAX_MARKS) {
      this.times = this.times.filter((_, mark) => mark % 2 === 0);
      this.progress = this.progress.filter((_, mark) => mark % 2 === 0);
    }
    this.times.push(time);
    this.progress.push(progress);
  }
}

function nearerTo(target: number, a: number, b: number): number {
  return Math.abs(b - target) < Math.abs(a - target) ? b : a;
}

/** One for each car of a race, from its start. A lone car has no gaps, and needs none. */
export function trailsFor(
  world: World,
  { starts, track }: Pick<Scenario, 'starts' | 'track'>,
): Trail[] {
  if (starts.length === 1 || track.checkpoints.length === 0) return [];
  return starts.map((_, car) => new Trail(world, car, RACE_INTERVAL));
}
