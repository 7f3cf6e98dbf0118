// The practised player's goes at the career's events, with their keys pressed again in the page.

import { expect } from 'vitest';
import { PRACTISED } from '../../src/ai/players/skills.ts';
import { judge } from '../../src/race/career/judge.ts';
import { unpackControls } from '../../src/sim/command.ts';
import { TICKS_PER_SECOND } from '../../src/sim/time.ts';
import { playerFor, runRound, specFor } from '../career/goes.ts';
import wins from '../career/wins.json';

export function goldGo(event) {
  const { seed, styles } = wins[event.id];
  const drives = styles.map((style, round) =>
    runRound(event, specFor(event, round), playerFor(event, PRACTISED, seed, style)).drive(),
  );
  return { drives, ...judge(event, drives) };
}

export function inputsOf(runs) {
  return runs.map(({ command, ticks }) => ({ ticks, ...unpackControls(command) }));
}

export async function playGo(game, { tapes }) {
  if (tapes.length > 1) {
    // The countdown begins once the rivals' drivers have come.
    const oneTick = () => game.replay([{ ticks: 1 }]).then(() => game.hud('countdown'));
    await expect.poll(oneTick, { interval: 5 }).toBe('3');
    await game.replay([{ ticks: 3 * TICKS_PER_SECOND - 1 }]);
  }
  await game.replay(inputsOf(tapes[0].runs()));
}
