// What a drive is worth in an event. It is re-driven, and nothing in it is taken on trust.

import { complete, type Work } from '../../ai/search/rig.ts';
import type { Drive } from '../../formats/drive.ts';
import { trackContentHash } from '../../formats/track-file.ts';
import { driftScorerFor } from '../../games/grip/rules/drift/scorer.ts';
import { hashOf } from '../../sim/hash.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { changedKeys, isLegal } from '../../sim/tuning.ts';
import { cupTable, type Order } from '../cup.ts';
import { nextOut } from '../elimination.ts';
import { type Medal, medalFor } from '../medals.ts';
import { Playback } from '../playback.ts';
import { TURNED_BY_RECOVER } from '../ranking.ts';
import { scoreOf } from '../score.ts';
import { standingsOf } from '../standings.ts';
import { Timing } from '../timing.ts';
import { EVENT_SEED, stockFor } from './event-fixture.ts';
import type { CareerEvent } from './series.ts';

/** Minutes of a drive beyond which it is not re-driven. */
const LONGEST = 20;
/** Ticks between yields. */
const STEP_TICKS = 120;

export interface Verdict {
  /** Why the drives do not count, to follow "Not counted: ". Then there is nothing else. */
  refused?: string;
  /** Seconds, a score or a place. None without a finish, or before a cup's last race. */
  result?: number;
  medal?: Medal;
  /** In a cup, the points so far, best first. The player is car 0. */
  table?: { car: number; points: number }[];
}

/** With rivals, `order` is the cars' at the end of the drive. */
type RoundVerdict = Pick<Verdict, 'refused' | 'result'> & { order?: Order };

/** `drives` has one for each round so far. */
export function judge(event: CareerEvent, drives: readonly Drive[]): Verdict {
  return complete(judgeInSteps(event, drives));
}

/** Yields often, so that a page stays alive through a backup's long drives. */
export function* judgeInSteps(event: CareerEvent, drives: readonly Drive[]): Work<Verdict> {
  const { rounds, targets, kind } = event;
  if (drives.length === 0 || drives.length > rounds.length)
    return { refused: 'the wrong number of races' };
  const verdicts: RoundVerdict[] = [];
  for (const [round, drive] of drives.entries()) {
    const verdict = yield* judgeRound(event, round, drive);
    if (verdict.refused) return verdict;
    verdicts.push(verdict);
  }
  if (kind !== 'cup') {
    const [{ result }] = verdicts;
    return { result, medal: medalFor(targets, result) };
  }
  const table = cupTable(verdicts.map(({ order = [] }) => order));
  if (drives.length < rounds.length) return { table };
  const result = 1 + table.findIndex(({ car }) => car === 0);
  return { result, medal: medalFor(targets, result), table };
}

/** Whether a result is better than another of the same event. Any is better than none. */
export function isBetter({ targets }: CareerEvent, result: number, than?: number): boolean {
  return than === undefined || (targets.isScore ? result > than : result < than);
}

function* judgeRound(event: CareerEvent, round: number, drive: Drive): Work<RoundVerdict> {
  const refused = whyOutsideRules(event, round, drive);
  if (refused) return { refused };
  return yield* event.paces.length > 0 ? judgeRace(event, drive) : judgeAlone(event, drive);
}

/** Rivals' paces and places on the grid are not checked, since a later release may change them. */
function whyOutsideRules(event: CareerEvent, round: number, drive: Drive): string | undefined {
  const { mode, track, vehicle, tuning, ownModels = [], laps, seed, starts } = drive.scenario;
  const wanted = event.rounds[round];
  if (mode !== event.mode) return 'another game';
  if (trackContentHash(track) !== trackContentHash(wanted.track)) return 'another track';
  if (vehicle !== event.vehicle) return 'another car';
  if (!isLegal(vehicle.parameters, tuning)) return 'a setup that is not legal';
  if (!event.hasOwnSetup && changedKeys(stockFor(event, round), tuning).length > 0)
    return 'not the event’s setup';
  if (laps !== wanted.laps) return 'another number of laps';
  if (mode.isSeeded && seed !== EVENT_SEED) return 'another layout';
  const isUnlike = ownModels.some(
    (own) => own && (own.vehicle !== vehicle || !isLegal(vehicle.parameters, own.tuning)),
  );
  const { passThrough, delayedTow } = drive.scenario;
  if (starts.length !== 1 + event.paces.length || isUnlike || passThrough || delayedTow)
    return 'another field of cars';
  if (starts.length === 1 && hashOf(starts[0]) !== hashOf(track.start)) return 'not from the start';
  if (drive.assisted) return 'driven with assistance, or paused more than three times';
  if (drive.tapes[0].ticks > LONGEST * 60 * TICKS_PER_SECOND) return `over ${LONGEST} minutes long`;
  return undefined;
}

const RETUNED = { refused: 'tuned while driving' };

function* judgeAlone({ kind }: CareerEvent, drive: Drive): Work<RoundVerdict> {
  if (drive.retunes?.length) return RETUNED;
  const playback = new Playback(drive);
  const { world } = playback;
  const timing = new Timing(world, 0);
  const drift = kind === 'drift' ? driftScorerFor(world, 0) : undefined;
  while (playback.step()) {
    timing.afterTick(world);
    drift?.afterTick(world);
    if (world.state.tick % STEP_TICKS === 0) yield;
  }
  if (kind === 'game') return { result: scoreOf(world) };
  if (timing.lapsDone === 0) return {};
  if (timing.turnedLaps.has(0)) return { refused: TURNED_BY_RECOVER };
  return { result: drift ? drift.score : timing.lapTime(0) };
}

function* judgeRace({ kind }: CareerEvent, drive: Drive): Work<RoundVerdict> {
  const playback = new Playback(drive);
  const { world } = playback;
  const out: number[] = [];
  const isRacing = (): boolean => world.state.cars[0].finishTime === 0 && !out.includes(0);
  const firstRetune = drive.retunes?.[0]?.tick ?? Infinity;
  while (playback.step()) {
    if (isRacing() && world.state.tick > firstRetune) return RETUNED;
    const car = kind === 'elimination' ? nextOut(world, out) : undefined;
    if (car !== undefined) out.push(car);
    if (world.state.tick % STEP_TICKS === 0) yield;
  }
  const standings = standingsOf(world, [], new Set(isRacing() ? [0] : []), out);
  const order = standings.map(({ car }) => car);
  return { order, result: isRacing() ? undefined : standings[order.indexOf(0)].place };
}
