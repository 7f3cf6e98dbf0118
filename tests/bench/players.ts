import { findLine } from '../../src/ai/search/medals.ts';
import { complete } from '../../src/ai/search/rig.ts';
import { CAR_IDS, goesOf, judgeMedals, TRACK_IDS, taskOf } from '../support/players.ts';
import type { Figure } from './figure.ts';

const GOES = 20;
/** A flat-out oval leaves the least room between a key-driven lap and the best. */
const SEARCHED = ['circuit', 'paddock', 'dustbowl'];

/** The player models against the medals that are set from them, on every built-in in every car. */
export function playersSection(): Figure[] {
  return CAR_IDS.flatMap((car) => {
    const tasks = TRACK_IDS.map((id) => taskOf(id, car));
    const judged = tasks.map((task) => judgeMedals(task, GOES));
    const shares = (skill: string, medal: string) =>
      judged.map(({ share }) => 100 * share(skill, medal));
    const mean = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
    const unfinished = tasks
      .flatMap((task) => goesOf(task, 'novice', GOES))
      .filter(({ cost }) => cost === Infinity);
    const room = SEARCHED.map((id) => {
      const at = TRACK_IDS.indexOf(id);
      const { track, vehicle, tuning } = tasks[at];
      return 100 * (judged[at].targets.top / complete(findLine(track, vehicle, tuning)).time - 1);
    });
    return [
      {
        label: `Novice laps not finished, ${car}`,
        value: unfinished.length,
        unit: 'laps',
        atMost: 0,
      },
      {
        label: '  that earn bronze',
        value: mean(shares('novice', 'bronze')),
        unit: '%',
        higherIsBetter: true,
      },
      {
        label: '  on the worst track',
        value: Math.min(...shares('novice', 'bronze')),
        unit: '%',
        higherIsBetter: true,
      },
      {
        label: '  practised laps that earn gold',
        value: mean(shares('practised', 'gold')),
        unit: '%',
        atMost: 30,
      },
      {
        label: '  and the top medal',
        value: mean(shares('practised', 'top')),
        unit: '%',
        atMost: 3,
      },
      {
        label: '  top medal over the best found, least',
        value: Math.min(...room),
        unit: '%',
        higherIsBetter: true,
      },
    ];
  });
}
