import { SERIES } from '../../src/race/career/series.ts';
import { difficultyOf, medalsIn } from '../career/proof.ts';
import type { Figure } from './figure.ts';

const GOES = 8;

/** The player models' fresh goes at every event. */
export function careerSection(): Figure[] {
  const bySeries = SERIES.map(({ events }) => events.map((event) => medalsIn(event, GOES)));
  const difficulties = bySeries.map(difficultyOf);
  const figures = bySeries.flatMap((medals, series) => {
    const shares = (model: string, least: number): number[] =>
      medals.map((each) => (100 * each[model].filter((worth) => worth >= least).length) / GOES);
    const share = (label: string, value: number) => ({
      label,
      value,
      unit: '%',
      higherIsBetter: true,
      noise: 15,
    });
    const mean = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
    return [
      {
        label: `Medals missed, ${SERIES[series].title}`,
        value: (100 * difficulties[series]) / 3,
        unit: '%',
        noise: 5,
      },
      share('  novice goes that earn a medal', mean(shares('novice', 1))),
      share('  practised goes that earn gold', mean(shares('practised', 3))),
    ];
  });
  const easier = difficulties.filter((each, series) => each <= difficulties[series - 1]);
  return [
    ...figures,
    {
      label: 'Series no harder than the one before',
      value: easier.length,
      unit: 'series',
      atMost: 0,
    },
  ];
}
