// How the first car stands against its ghosts: the running order, and where each gains.

import { asClaimed } from '../formats/drive.ts';
import type { Ghost } from './ghost.ts';
import type { GhostRace } from './ghost-race.ts';
import type { Session } from './session.ts';
import { shownDifference } from './timing.ts';

/** The most stretches that a lap is cut into. */
const STRETCHES = 6;

/** A ghost to compare with. Only the player's own has no paint. */
interface Contender {
  name: string;
  paint?: number;
  ghost: Ghost;
  gap: number | undefined;
}

export interface Place {
  /** None for the player. */
  contender?: Contender;
  /** Seconds behind the leader, while the race is on and after it. */
  behind?: number;
  /** A ghost's whole time, and the player's once there is one. */
  time?: number;
  /** In a drift run. */
  points?: number;
}

export interface Stretch {
  /** Gates, counted from 1. The start line is 0. */
  from: number;
  to: number;
  /** Seconds that the ghost gains on the player there, to the millisecond. */
  gain: number;
}

type Ghosts = Pick<GhostRace, 'field' | 'own'>;

/** The named ghosts of this lap, or of the next in a run-up, and the player's own if it is their like. */
function contendersOf({ field, own }: Ghosts, { world }: Session): Contender[] {
  const lap = Math.min(world.state.cars[0].lap, (world.laps || Infinity) - 1);
  const running = field.opponents.filter(({ ghost }) => ghost.runsIn(lap));
  if (running.length === 0) return field.opponents.filter(({ ghost }) => ghost.runsIn(lap + 1));
  const isAlike = own && running.every(({ ghost }) => ghost.laps === 1);
  return isAlike ? [...running, own] : running;
}

/** By their times until the player sets off, then as they run. A drift run goes by points. */
export function runningOrder(ghosts: Ghosts, session: Session): Place[] {
  const { world, drifts, hasStarted } = session;
  const contenders = contendersOf(ghosts, session);
  if (contenders.length === 0) return [];
  if (drifts) {
    const places = contenders.map((contender) => ({
      contender,
      points: contender.ghost.points ?? 0,
    }));
    return [...places, { points: drifts[0]?.score ?? 0 }].sort((a, b) => b.points - a.points);
  }
  const isOver = world.state.cars[0].finishTime > 0;
  const player: Place = {};
  const places = contenders.map((contender): Place => {
    const { ghost, gap } = contender;
    const time = splitsOf(ghost, session).at(-1);
    if (!isOver)
      return { contender, time, behind: hasStarted && gap !== undefined ? -gap : undefined };
    const own = ownSplits(ghost, session).at(-1);
    player.time ??= own;
    return { contender, time, behind: time && own && shownDifference(time, own) };
  });
  const gaps = places.flatMap(({ behind }) => behind ?? []);
  if (gaps.length > 0) player.behind = 0;
  const lead = Math.min(0, ...gaps);
  const key = ({ behind, time }: Place): number =>
    (gaps.length > 0 ? behind : time) ?? Number.MAX_VALUE;
  return [...places, player]
    .sort((a, b) => key(a) - key(b))
    .map((place) => ({
      ...place,
      behind: place.behind === undefined ? undefined : place.behind - lead,
    }));
}

/** They add up to the difference of the two times as shown. Several laps are summed; an unfinished one has none. */
export function gainsOf(ghost: Ghost, session: Session): Stretch[] {
  const gates = session.world.course.track.checkpoints.length;
  const [theirs, own] = [splitsOf(ghost, session), ownSplits(ghost, session)];
  if (own.length === 0 || own.length !== theirs.length) return [];
  const leadAt = (passed: number): number =>
    passed === 0 ? 0 : shownDifference(own[passed - 1], theirs[passed - 1]);
  const count = Math.min(STRETCHES, gates);
  return Array.from({ length: count }, (_, i) => {
    const [from, to] = [i, i + 1].map((end) => Math.round((end * gates) / count));
    let gain = 0;
    for (let passed = 0; passed < own.length; passed += gates)
      gain += leadAt(passed + to) - leadAt(passed + from);
    return { from, to, gain: asClaimed(gain) };
  });
}

function lapsRaced({ laps }: Ghost, { world }: Session): number {
  return Math.min(laps, world.laps || Infinity);
}

function splitsOf(ghost: Ghost, session: Session): number[] {
  return ghost.splits.slice(
    0,
    lapsRaced(ghost, session) * session.world.course.track.checkpoints.length,
  );
}

/** Of the player's laps that match a ghost's: the first so many, or the fastest flying one. */
function ownSplits(ghost: Ghost, session: Session): number[] {
  const [timing] = session.timings;
  const times = timing.lapTimes().slice(0, session.world.laps || undefined);
  const laps = lapsRaced(ghost, session);
  if (ghost.lap === 0) return times.length < laps ? [] : timing.splitsOver(laps);
  const flying = times.slice(1);
  return flying.length > 0 ? timing.splitsOf(1 + flying.indexOf(Math.min(...flying))) : [];
}
