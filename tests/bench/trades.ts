import { complete } from '../../src/ai/search/rig.ts';
import { solve } from '../../src/ai/search/solve.ts';
import { bestTyres } from '../../src/track/tyre-choice.ts';
import { taskOf } from '../support/players.ts';
import type { Figure } from './figure.ts';

const TRACKS = ['kingsmead', 'firefly', 'bracken-wood'];
/** A third of a quick search. */
const GROWTH = 0.3;
const TRIALS = [
  ['gt', 'tyres', [0, 1, 2]],
  ['gt', 'wing', [0, 0.4, 1]],
  ['gt', 'gearing', [0.7, 1.05, 1.3]],
  ['gt', 'balance', [-1, 0.3, 1]],
  ['gt', 'brakeBias', [0.2, 0.4, 0.95]],
  ['rally', 'driveSplit', [0.1, 0.4, 0.7]],
] as const;

/** The tuning guide's table: the best lap found with one value changed, on the tyres that suit the track. */
export function tradesSection(): Figure[] {
  return TRIALS.flatMap(([car, key, values]) =>
    values.flatMap((value) =>
      TRACKS.map((id) => {
        const task = taskOf(id, car);
        const tuning = { ...task.tuning, tyres: bestTyres(task.track), [key]: value };
        const { best } = complete(solve({ ...task, tuning }, 'quick', [], GROWTH));
        return { label: `${car}, ${key} ${value}, ${id}`, value: 1000 * best.time, unit: 'lap ms' };
      }),
    ),
  );
}
