// From the player models' goes to an event's targets, or to its rivals' paces.

import { createDriver } from '../../src/ai/driver.ts';
import { SLOWEST_PACE } from '../../src/ai/levels.ts';
import { practise } from '../../src/ai/players/practice.ts';
import { NOVICE, PRACTISED } from '../../src/ai/players/skills.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { stockFor } from '../../src/race/career/event-fixture.ts';
import { clamp } from '../../src/sim/maths.ts';
import { TICKS_PER_SECOND } from '../../src/sim/time.ts';
import {
  noviceGo,
  playerFor,
  practisedGo,
  runRound,
  seedsFrom,
  skillFor,
  specFor,
} from './goes.ts';
import { TRUANTS, truantGoes } from './proof.ts';

/**
 * By series. A medal is set at the result that a share of a model's goes beat, and then eased by a share
 * of that time. Gold comes from the practised player and bronze from the novice, who is better than a
 * person's first laps.
 */
const STANDARDS = [
  { gold: [0.8, 0.05], bronze: [0.9, 0.55] },
  { gold: [0.7, 0.02], bronze: [0.9, 0.18] },
  { gold: [0.55, 0.01], bronze: [0.8, 0.07] },
  { gold: [0.35, 0], bronze: [0.5, 0] },
  { gold: [0.2, 0], bronze: [0.3, -0.04] },
];
const FREE_PLAY = { gold: [0.3, 0], bronze: [0.8, 0.15] };
/** A score is eased this many times as much as a time, since it varies more. */
const SCORE_EASE = 3;
/** Shares of a time: by which the top medal beats the best go, and the least from gold to bronze. */
const BEYOND_BEST = 0.003;
const LEAST_RANGE = 0.08;
/** The share of a race's time that starting at the back, and passing, is taken to cost. */
const TRAFFIC = 0.04;
/** Each rival behind the podium has this share of the pace of the one before. */
const TAIL = 0.96;
const GOES = 20;
/** At which the practised player flies, and drives a dodgem. */
const GAME_PACE = 1.1;

/** The practised player's style for each round. */
export function stylesFor(event) {
  if (event.kind === 'game') return [{ ...PRACTISED.style, pace: GAME_PACE }];
  const goal = event.kind === 'drift' ? 'drift' : 'time';
  return event.rounds.map(({ track }, round) => {
    const task = { track, vehicle: event.vehicle, tuning: stockFor(event, round), laps: 1 };
    const exercise = { ...task, goal, patience: 150 * TICKS_PER_SECOND };
    const goes = goal === 'drift' ? 6 : 3;
    const skill = skillFor(event, PRACTISED);
    return complete(practise(exercise, new Meter(), goes, goes * 80_000, skill));
  });
}

function isScored({ kind, mode }) {
  return kind === 'drift' || (kind === 'game' && mode.score.unit !== 's');
}

export function targetsFor(event, series, styles) {
  const practised = (seed) => practisedGo(event, seed, styles).result;
  const novice = (seed) => noviceGo(event, seed).result;
  const targets = targetsFrom(practised, novice, STANDARDS[series], isScored(event));
  if (!TRUANTS[event.id] || targets.isScore) return targets;
  // A lesson's gold stays out of reach of those who ignore it.
  const truant = Math.min(
    ...truantGoes(event, styles[0], GOES).map(({ result }) => result ?? Infinity),
  );
  return { ...targets, gold: Math.min(targets.gold, Math.floor(100 * truant - 1) / 100) };
}

/** For the game of an event, but over its full distance and with a new layout for each go. */
export function freePlayTargetsFor(event) {
  const scoreOf = (skill, style) => (seed) => {
    const spec = specFor(event);
    const rules = { ...spec.rules, seed, laps: event.mode.laps ?? 0 };
    return runRound(event, { ...spec, rules }, playerFor(event, skill, seed, style)).score;
  };
  const practised = scoreOf(PRACTISED, stylesFor(event)[0]);
  return targetsFrom(practised, scoreOf(NOVICE, NOVICE.style), FREE_PLAY, isScored(event));
}

/** Each model is a function from a seed to a result. Goes that have none are left out. */
function targetsFrom(practisedResult, noviceResult, standard, isScore) {
  const ease = (result, share) =>
    isScore ? result / (1 + share) ** SCORE_EASE : result * (1 + share);
  const [practised, novice] = [practisedResult, noviceResult].map((resultOf) =>
    seedsFrom(100, GOES)
      .flatMap((seed) => resultOf(seed) || [])
      .sort((a, b) => (isScore ? b - a : a - b)),
  );
  const at = (results, [share, eased]) => ease(results[Math.floor(share * results.length)], eased);
  const gold = at(practised, standard.gold);
  const bronze = (isScore ? Math.min : Math.max)(
    at(novice, standard.bronze),
    ease(gold, LEAST_RANGE),
  );
  const round = (result) => {
    if (!isScore) return Math.ceil(result * 100) / 100;
    const step = result > 500 ? 10 : 1;
    return step * Math.floor(result / step);
  };
  return {
    bronze: round(bronze),
    silver: round(isScore ? (gold + bronze) / 2 : gold ** 0.6 * bronze ** 0.4),
    gold: round(gold),
    top: round(ease(practised[0], -BEYOND_BEST)) + (isScore ? 1 : 0),
    ...(isScore && { isScore }),
  };
}

/** The first three rivals drive the times that would be gold, silver and bronze with the road clear. */
export function pacesFor(event, series, styles) {
  const byRound = event.rounds.map((round, index) => {
    const alone = { ...event, kind: 'trial', rounds: [{ ...round, laps: 1 }], paces: [] };
    const { gold, silver, bronze } = targetsFor(alone, series, [styles[index]]);
    const hard = runRound(alone, specFor(alone), createDriver('hard', 1)).timings[0].lapTime(0);
    return [gold, silver, bronze].map((time) => hard / time / (1 + TRAFFIC));
  });
  return event.paces.map((_, rival) => {
    const place = Math.min(rival, 2);
    const pace = byRound.reduce((sum, paces) => sum + paces[place], 0) / byRound.length;
    return Number(clamp(pace * TAIL ** (rival - place), SLOWEST_PACE, 1).toFixed(2));
  });
}
