// The race engineer's findings, in words for players.

import { steerOf } from '../../sim/command.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { DT } from '../../sim/time.ts';
import { changedKeys, type Tuning } from '../../sim/tuning.ts';
import type { Advice, SetupChange } from './advice.ts';
import type { Answer } from './lap-task.ts';
import { describeGain, describeStretch } from './wording.ts';

/** A setup and its best lap. */
export interface SetupLap {
  tuning: Tuning;
  answer: Answer;
}

/** The most of the lap that a place may be, unless it is one leg. */
const PLACE = 0.25;
/** Of full steering: the mean below which a place is a straight, and above which it is bends. */
const STRAIGHT = 0.3;
const BENDS = 0.55;

export function noTradesAdvice({ title }: Vehicle, { tuning, answer }: SetupLap): Advice {
  const summary = `${title} has no trades to set up: only its stock tuning is legal. The GT, Rally and Drift cars have them.`;
  return { tuning, best: answer, stock: answer, changes: [], summary };
}

/** From laps that begin with stock and make one more change each. */
export function adviceFrom(vehicle: Vehicle, chain: readonly SetupLap[]): Advice {
  const stock = chain[0].answer;
  const { tuning, answer: best } = chain[chain.length - 1];
  const changes = chain.slice(1).map((after, at) => changeBetween(vehicle, chain[at], after));
  const gain = stock.time - best.time;
  const summary =
    changes.length === 0
      ? `Stock is as fast as any setup found here, at ${stock.time.toFixed(2)} s.`
      : `The best setup found laps in ${best.time.toFixed(2)} s, ${describeGain(gain)} (${((100 * gain) / stock.time).toFixed(1)}%) faster than stock.`;
  return { tuning, best, stock, changes, summary };
}

function changeBetween({ parameters }: Vehicle, before: SetupLap, after: SetupLap): SetupChange {
  const [key] = changedKeys(before.tuning, after.tuning);
  const { label, options, min } = parameters[key];
  const [from, to] = [before.tuning[key], after.tuning[key]];
  const named = (value: number): string =>
    options?.[value - min] ?? String(value).replace('-', '−');
  const gain = before.answer.time - after.answer.time;
  const [fromGate, toGate] = placeOfGain(before.answer, after.answer);
  const place = describePlace(after.answer, fromGate, toGate);
  const text = `${label} ${named(from)} → ${named(to)} gains ${describeGain(gain)}, most ${place}`;
  return { key, from, to, gain, fromGate, toGate, text };
}

/** The gates passed at each end of the short run of legs that gains most. */
function placeOfGain(before: Answer, after: Answer): [number, number] {
  const times = [0, ...after.splits];
  const leads = [0, ...before.splits].map((split, gate) => split - times[gate]);
  let place: [number, number] = [0, 1];
  for (let from = 0; from < times.length - 1; from++) {
    for (let to = from + 1; to < times.length; to++) {
      if (to > from + 1 && times[to] - times[from] > PLACE * after.time) break;
      if (leads[to] - leads[from] > leads[place[1]] - leads[place[0]]) place = [from, to];
    }
  }
  return place;
}

function describePlace({ splits, tape }: Answer, from: number, to: number): string {
  const first = Math.floor((splits[from - 1] ?? 0) / DT);
  const end = Math.min(Math.ceil(splits[to - 1] / DT), tape.ticks);
  let steering = 0;
  for (let tick = first; tick < end; tick++) steering += Math.abs(steerOf(tape.at(tick)));
  const mean = steering / (end - first);
  const kind = mean < STRAIGHT ? 'on the straight ' : mean > BENDS ? 'in the bends ' : '';
  return kind + describeStretch(from, to, splits.length);
}
