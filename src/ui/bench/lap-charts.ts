// What the Laps tab plots.

import type uPlot from 'uplot';
import { smoothedBalance } from '../../race/balance.ts';
import type { LapPair } from '../../race/lap-trace.ts';
import type { Sample } from '../../race/telemetry.ts';

export const SIDES = ['first', 'second'] as const;

export interface LapChart {
  title: string;
  digits: number;
  /** Which ink each line has. The second is dashed too. */
  inks: readonly ('first' | 'second' | 'front' | 'rear')[];
  data: uPlot.AlignedData;
}

type Read = (sample: Sample, at: number) => number | undefined;

function balanceAlong(trace: Sample[]): Read {
  const balances = smoothedBalance(trace);
  return ({ axles }, at) => axles && balances[at];
}

/** `isShown` says which sides have a lap; a lone lap is paired with itself. */
export function chartsOf(
  pair: LapPair | undefined,
  isShown: readonly boolean[],
  isTwoAxle: boolean,
): LapChart[] {
  const { first = [], second = [], behind = [] } = pair ?? {};
  const distances = first.map((sample) => sample.distance);
  const line = (samples: Sample[], read: Read, shows = true): (number | null)[] =>
    samples.map((sample, at) => (shows ? (read(sample, at) ?? null) : null));
  const ofBoth = (title: string, digits: number, read: Read, readSecond = read): LapChart => ({
    title,
    digits,
    inks: SIDES,
    data: [distances, line(first, read, isShown[0]), line(second, readSecond, isShown[1])],
  });
  const gap: LapChart = {
    title: 'Yellow behind (s)',
    digits: 3,
    inks: ['first'],
    data: [distances, isShown.every(Boolean) ? behind : behind.map(() => null)],
  };
  const loads = (): LapChart => ({
    title: 'Load, front and rear (%)',
    digits: 0,
    inks: ['front', 'rear'],
    data: [
      distances,
      line(first, ({ axles }) => axles && 100 * axles.frontLoad),
      line(first, ({ axles }) => axles && 100 * axles.rearLoad),
    ],
  });
  const tyres = isTwoAxle
    ? [ofBoth('Understeer (°)', 1, balanceAlong(first), balanceAlong(second)), loads()]
    : [ofBoth('Slip (°)', 0, ({ slip }) => slip), ofBoth('Grip (%)', 0, ({ grip }) => 100 * grip)];
  return [
    ofBoth('Speed (u/s)', 0, ({ speed }) => speed),
    gap,
    ...tyres,
    ofBoth('Throttle − brake', 2, ({ throttle, brake }) => throttle - brake),
    ofBoth('Steering', 2, ({ steer }) => steer),
  ];
}
