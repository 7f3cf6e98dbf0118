import type { Frame } from '../../race/frame.ts';
import type { Review } from '../../race/review.ts';
import type { Course } from '../../sim/course.ts';
import { distance, type Point } from '../../sim/geometry.ts';
import { clamp, length, wrapAngle } from '../../sim/maths.ts';
import { createGenerator, random, scramble } from '../../sim/random.ts';
import { DT } from '../../sim/time.ts';
import type { Shot, Stage } from '../stage.ts';
import {
  type Camera,
  isFixed,
  KINDS,
  OVERHEAD,
  placeCamera,
  type ShotRequest,
  type TracksideKind,
} from './cameras.ts';
import { frameShot } from './lens.ts';
import { Sightlines } from './sightlines.ts';
import { type Subject, subjectAt } from './subject.ts';

/** Seconds that a shot lasts. */
const [SHORTEST, USUAL, LONGEST] = [2, 3.8, 6];
/** Seconds, roughly, of a drive that are cut together, so that a seek need not cut all before them. */
const REEL = 15;
/** Seconds between looks at a camera's view. */
const STEP = 0.1;
/** Places tried for a camera of each kind. */
const [FIXED_TRIES, MOVING_TRIES] = [24, 6];
/** Against a kind's luck, which is up to 1: what it gains by travelling as a reel opens, or standing after that. */
const IN_TURN = 1.3;
const CALM_KINDS: readonly TracksideKind[] = ['bend', 'straight', 'helicopter'];
/** Units: the furthest that a car is watched from, and the nearest that one passes a low camera. */
const [FURTHEST, NEAREST] = [700, 17];
/** Units of height at which cars pass under a camera. */
const OVER_CARS = 12;
/** The fastest pan, in rad/s. */
const [MAX_PAN, CALM_PAN] = [5.5, 2];
/** Seconds before a finish in which there is no cut, and after it. */
const [RUN_IN, RUN_OUT] = [1.2, 0.3];

/** One camera's turn, from one cut to the next. */
export interface Take extends Subject {
  camera: Camera;
  /** Seconds into the drive. */
  start: number;
  end: number;
  /** Units from the camera to the car at its nearest. */
  nearest: number;
}

export interface DirectorOptions {
  /** The only car to watch. */
  car?: number;
  /** Reduced motion: no camera rides with a car, zooms or pans fast. */
  isCalm: boolean;
}

/** Cuts a drive into shots. What it shows at a time never depends on what it has shown before. */
export class Director {
  private readonly sightlines: Sightlines;
  private readonly finishes: number[];
  /** Seconds at which each reel begins, and the last one ends. */
  private readonly joins: number[];
  /** Each as far as it has been cut. */
  private readonly reels: Take[][];

  constructor(
    private readonly review: Review,
    private readonly course: Course,
    readonly stage: Pick<Stage, 'propsNear'>,
    readonly options: DirectorOptions,
  ) {
    const { paths, timings, drive } = review;
    const { laps } = drive.scenario;
    this.finishes = timings.map((timing) =>
      laps > 0 && timing.lapsDone >= laps ? timing.lapStart(laps) : Infinity,
    );
    this.sightlines = new Sightlines(course.walls, stage);
    const count = Math.max(1, Math.round(paths.seconds / REEL));
    const watchedFinishes =
      options.car === undefined
        ? [Math.min(...this.finishes), this.finishes[0]]
        : [this.finishes[options.car]];
    this.joins = Array.from({ length: count + 1 }, (_, reel) => {
      const join = (paths.seconds * reel) / count;
      const finish = watchedFinishes.find((time) => join > time - USUAL && join < time + RUN_OUT);
      return finish && reel > 0 && reel < count ? finish - USUAL : join;
    });
    this.reels = Array.from({ length: count }, () => []);
  }

  shotOf({ world, poses, blend }: Frame, aspect: number): Shot {
    const seconds = Math.max(0, world.state.tick - 1 + blend) * DT;
    const { camera, car, rival, nearest } = this.takeAt(seconds);
    const framing = frameShot(camera, {
      seconds,
      aspect,
      car: poses[car],
      rival: poses[rival ?? car],
      heldRange: this.options.isCalm ? 1.3 * nearest : undefined,
    });
    return { camera: 'chase', car, framing };
  }

  takeAt(seconds: number): Take {
    const { joins, reels } = this;
    const reel = clamp(
      joins.findLastIndex((join) => join <= seconds),
      0,
      reels.length - 1,
    );
    const takes = reels[reel];
    for (let at = 0; ; at++) {
      takes[at] ??= this.cut(takes[at - 1]?.end ?? joins[reel], joins[reel + 1], takes);
      if (seconds < takes[at].end || takes[at].end === joins[reel + 1]) return takes[at];
    }
  }

  /** The best of many cameras for what comes next. A reel opens with one that travels with the car. */
  private cut(start: number, reelEnd: number, before: readonly Take[]): Take {
    const { paths } = this.review;
    const { walls } = this.course;
    const subject = subjectAt(paths, this.finishes, start, this.options.car);
    const generator = createGenerator(scramble(Math.round(1000 * (start + paths.seconds))));
    const request: ShotRequest = { paths, walls, car: subject.car, start, generator };
    const isOpening = before.length === 0 && start > 0 && subject.finish === undefined;
    const kinds = this.options.isCalm ? CALM_KINDS : KINDS;
    const end = endOf(start, start + USUAL, reelEnd) ?? reelEnd;
    let best: Take = { ...subject, camera: OVERHEAD, start, end, nearest: 190 };
    let most = -Infinity;
    for (const kind of kinds) {
      const lastUse = before.findLastIndex(({ camera }) => camera.kind === kind);
      const staleness = lastUse < 0 ? 0 : 2 / (before.length - lastUse);
      const favour = random(generator) - staleness + (isFixed(kind) === isOpening ? 0 : IN_TURN);
      for (
        let tries = isFixed(kind) ? FIXED_TRIES : MOVING_TRIES;
        tries > 0 && favour > most;
        tries--
      ) {
        const take = this.tryOut(placeCamera(kind, request), subject, start, reelEnd);
        if (take && favour + meritOf(take) > most) [best, most] = [take, favour + meritOf(take)];
      }
    }
    return best;
  }

  /** The shot that a camera gives until it loses the car, if that is long enough. */
  private tryOut(
    camera: Camera,
    subject: Subject,
    start: number,
    reelEnd: number,
  ): Take | undefined {
    const { paths } = this.review;
    const longest = isFixed(camera.kind) ? LONGEST : USUAL;
    const maxPan = this.options.isCalm ? CALM_PAN : MAX_PAN;
    const last = Math.min(
      reelEnd,
      start + (reelEnd - start < USUAL + SHORTEST ? LONGEST : longest),
    );
    // Most cameras fail at one end or the other of the shortest shot.
    const early = Math.min(last, start + SHORTEST);
    const soon = paths.at(subject.car, early);
    const eyeSoon = camera.eyeAt(early, soon);
    if (distance(eyeSoon, soon) > FURTHEST || !this.sightlines.sees(eyeSoon, soon))
      return undefined;
    const ranges: number[] = [];
    let [seen, bearing] = [start, 0];
    for (let step = 0; step === 0 || seen < last; step++) {
      const time = Math.min(last, start + step * STEP);
      const car = paths.at(subject.car, time);
      const eye = camera.eyeAt(time, car);
      const range = length(distance(eye, car), eye.height);
      const before = bearing;
      bearing = Math.atan2(car.y - eye.y, car.x - eye.x);
      if (range > FURTHEST || (step > 0 && Math.abs(wrapAngle(bearing - before)) > maxPan * STEP))
        break;
      if (
        eye.height < OVER_CARS &&
        this.isRunOver(eye, time, isFixed(camera.kind) ? undefined : subject.car)
      )
        break;
      if (!this.sightlines.sees(eye, car)) break;
      seen = time;
      ranges.push(range);
      // A car that is going away is soon dull.
      const isLeaving =
        range > 220 + Math.min(...ranges) && !(time < (subject.finish ?? 0) + RUN_OUT);
      if (isLeaving && time > start + SHORTEST && reelEnd - time > SHORTEST) break;
    }
    const end = ranges.length > 0 ? endOf(start, seen, reelEnd) : undefined;
    if (end === undefined) return undefined;
    const nearest = Math.min(...ranges.slice(0, 1 + Math.ceil((end - start) / STEP)));
    return { ...subject, camera, start, end, nearest };
  }

  private isRunOver(eye: Point, time: number, carrier?: number): boolean {
    const { paths } = this.review;
    for (let car = 0; car < paths.cars; car++) {
      if (car === carrier) continue;
      for (const lead of [0, STEP / 2])
        if (distance(paths.at(car, time + lead), eye) < NEAREST) return true;
    }
    return false;
  }
}

/** The latest cut up to `seen` that leaves neither this shot nor the reel's next too short. */
function endOf(start: number, seen: number, reelEnd: number): number | undefined {
  if (seen >= reelEnd) return reelEnd;
  const end = Math.min(seen, reelEnd - SHORTEST);
  return end >= start + SHORTEST ? end : undefined;
}

/** Of the usual length, close to the car at some time, and not cut on the line. */
function meritOf({ camera, start, end, nearest, finish }: Take): number {
  // The nose camera does not show its car, so it is for now and then.
  const blindness = camera.kind !== 'nose' ? 0 : finish === undefined ? 0.3 : 3;
  const missesFinish = finish !== undefined && end > finish - RUN_IN && end < finish;
  return (
    -0.55 * Math.abs(end - start - USUAL) -
    Math.max(0, nearest - 140) / 150 -
    3 * Number(missesFinish) -
    blindness
  );
}
