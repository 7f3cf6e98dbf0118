// What the player models show about the career, as plain data. Both models are kinder than a person.

import { createPlayer } from '../../src/ai/players/player.ts';
import { PRACTISED } from '../../src/ai/players/skills.ts';
import { judge } from '../../src/race/career/judge.ts';
import { EVENTS, findEvent, SERIES } from '../../src/race/career/series.ts';
import { openSeries, worthOf } from '../../src/race/career/unlocks.ts';
import { speedOf } from '../../src/sim/car.ts';
import { command, steerOf } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { noviceGo, practisedGo, runRound, seedsFrom, specFor } from './goes.ts';
import wins from './wins.json';

/** From which goes are counted; no target was set from these. */
const FRESH = 1000;
const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;

/** The stored go wins at once. Should rivals have changed, later ones are tried. */
export function eventsWithoutGold(tries) {
  const isWon = (event) =>
    seedsFrom(wins[event.id].seed, tries).some(
      (seed) => worthOf(practisedGo(event, seed, wins[event.id].styles).medal) >= worthOf('gold'),
    );
  return EVENTS.filter((event) => !isWon(event)).map(({ id }) => id);
}

/** The novice goes through the first series in turn, and leaves an event at its first medal. */
export function noviceCareer(series, tries, from = FRESH) {
  const held = {};
  const locked = [];
  for (const each of SERIES.slice(0, series)) {
    if (!openSeries(held).includes(each)) locked.push(each.id);
    for (const event of each.events)
      for (const seed of seedsFrom(from, tries)) held[event.id] ??= noviceGo(event, seed).medal;
  }
  return { locked, unwon: Object.keys(held).filter((id) => !held[id]) };
}

/** Each model's medals in so many goes, where bronze is 1 and gold 3. The top medal counts as gold. */
export function medalsIn(event, goes) {
  const of = (go) =>
    seedsFrom(FRESH, goes).map((seed) =>
      Math.min(worthOf('gold'), worthOf(go(event, seed, wins[event.id].styles).medal)),
    );
  return { novice: of(noviceGo), practised: of(practisedGo) };
}

/** The measure of difficulty: the medals that a go misses, from 0 to 3, averaged over both models. */
export function difficultyOf(medalsByEvent) {
  return worthOf('gold') - mean(medalsByEvent.flatMap((each) => Object.values(each).flat()));
}

/** By series, from the events that are quick to run: time trials, stages and drift runs. */
export function difficultyAlone(goes) {
  return SERIES.map(({ events }) =>
    difficultyOf(
      events
        .filter(({ kind }) => kind === 'trial' || kind === 'drift')
        .map((event) => medalsIn(event, goes)),
    ),
  );
}

/** The practised player, but for the one thing that each lesson teaches. */
export const TRUANTS = {
  braking(seed, style) {
    const player = createPlayer(PRACTISED, seed, style);
    return (world, car) => {
      const pressed = player(world, car);
      return speedOf(world.state.cars[car]) > 60 ? command(steerOf(pressed), 1, 0) : pressed;
    };
  },
  'the-line': (seed, style) =>
    createPlayer(PRACTISED, seed, { ...style, margin: 1, pace: 1, foresight: 0.3 }),
  handbrake: (seed, style) => createPlayer(PRACTISED, seed, style),
  'first-setup': (seed, style) => createPlayer(PRACTISED, seed, style),
};

/** The verdicts on so many goes that ignore a lesson. All keep the car's stock tyres. */
export function truantGoes(event, style, goes) {
  const spec = specFor(event, 0, stockTuning(event.vehicle.parameters));
  return seedsFrom(FRESH, goes).map((seed) => {
    const drive = runRound(event, spec, TRUANTS[event.id](seed, style)).drive();
    const verdict = judge({ ...event, hasOwnSetup: true }, [drive]);
    if (verdict.refused) throw new Error(verdict.refused);
    return verdict;
  });
}

/** By lesson, the best medal of so many such goes. */
export function truantMedals(goes) {
  const best = (id) =>
    truantGoes(findEvent(id), wins[id].styles[0], goes).map(({ medal }) => worthOf(medal));
  return Object.fromEntries(Object.keys(TRUANTS).map((id) => [id, Math.max(...best(id))]));
}
