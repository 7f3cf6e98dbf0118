import { tryPlayers } from '../../src/ai/players/medal-targets.ts';
import { complete } from '../../src/ai/search/rig.ts';
import { taskOf } from './players.ts';

/** What assets/first-lap.json is made from. The ghost is the novice's slowest lap that earns bronze. */
export function makeFirstLap() {
  const task = taskOf('paddock', 'classic');
  const { targets, novice } = complete(tryPlayers(task, 'time'));
  const { tape } = novice.findLast(({ cost }) => cost <= targets.bronze);
  const runs = tape.runs().map(({ command, ticks }) => [command, ticks]);
  return { targets, runs };
}
