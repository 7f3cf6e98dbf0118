// The player models' goes at the career's events, run as the page runs them and judged as it judges them.

import { createDriver } from '../../src/ai/driver.ts';
import { createPlayer } from '../../src/ai/players/player.ts';
import { NOVICE, NOVICE_DRIFTING, PRACTISED } from '../../src/ai/players/skills.ts';
import { driftScorerFor } from '../../src/games/grip/rules/drift/scorer.ts';
import { fixtureOf, stockFor } from '../../src/race/career/event-fixture.ts';
import { judge } from '../../src/race/career/judge.ts';
import { Runner } from '../../src/race/runner.ts';
import { specOf } from '../../src/race/selection.ts';
import { TICKS_PER_SECOND } from '../../src/sim/time.ts';
import { GAME_PLAYERS } from './game-players.ts';

/** After which a go is given up. */
const PATIENCE = 400 * TICKS_PER_SECOND;

/** Only the Drift car slides on tarmac without the handbrake. */
export function skillFor({ kind, vehicle }, skill) {
  return { ...skill, usesHandbrake: kind === 'drift' && vehicle.id !== 'drift' };
}

export function specFor(event, round = 0, tuning = stockFor(event, round)) {
  const { selection, seed, laps, shape } = fixtureOf(event, round);
  return shape(specOf({ players: 1, rivals: 0, level: 'hard', ...selection }, tuning, seed, laps));
}

/** Until the player has a result; a cup's rivals then finish. */
export function runRound(event, spec, player, emit?) {
  const controls = { seats: [player], createDriver, createScorer: driftScorerFor };
  const runner = new Runner(spec, controls, emit);
  while (runner.phase.value !== 'decided') {
    if (runner.world.state.tick === PATIENCE) runner.retire(0);
    runner.step();
  }
  if (event.kind === 'cup') runner.finish();
  return runner;
}

export function playerFor(event, skill, seed, style) {
  return (GAME_PLAYERS[event.mode.id] ?? createPlayer)(skillFor(event, skill), seed, style);
}

/** `styles` has one for each round. */
function goAt(event, skill, seed, styles) {
  const drives = styles.map((style, round) =>
    runRound(event, specFor(event, round), playerFor(event, skill, seed, style)).drive(),
  );
  return judge(event, drives);
}

export function practisedGo(event, seed, styles) {
  return goAt(event, PRACTISED, seed, styles);
}

export function noviceGo(event, seed) {
  const style = event.kind === 'drift' ? NOVICE_DRIFTING : NOVICE.style;
  const styles = event.rounds.map(() => style);
  return goAt(event, NOVICE, seed, styles);
}

export function seedsFrom(first, count) {
  return Array.from({ length: count }, (_, index) => first + index);
}
