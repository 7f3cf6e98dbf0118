import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HANDLINGS, percentagesOf, stretchesOf } from '../../race/balance.ts';
import type { Sample } from '../../race/telemetry.ts';
import type { Track } from '../../sim/track.ts';
import { capitalised } from '../kit/format.ts';
import { LapMap, MapLine } from './lap-map.tsx';

const SWATCH = [
  { x: 3, y: 4 },
  { x: 18, y: 4 },
];

/** Where a lap understeers and oversteers, with the charts' cursor on it. */
export function BalanceMap(props: {
  track: Track;
  /** What the lap is called. */
  name: JSX.Element;
  trace: Sample[] | undefined;
  cursor: ReadonlySignal<number | undefined>;
}): JSX.Element {
  const { track, name, trace, cursor } = props;
  const [lines, percentages] = useMemo(() => {
    const stretches = stretchesOf(trace ?? []);
    // The whole lap is drawn as neutral first, so that its thin line lies under the others.
    const others = stretches.filter(({ handling }) => handling !== 'neutral');
    const drawn = trace ? [{ handling: 'neutral', points: trace }, ...others] : [];
    return [
      drawn.map(({ handling, points }) => <MapLine class={handling} points={points} />),
      trace && percentagesOf(stretches),
    ];
  }, [trace]);
  const marked = trace?.[cursor.value ?? -1];
  return (
    <figure class="balance-map">
      <figcaption>Balance {name}</figcaption>
      <LapMap track={track} label="Map of where the lap understeers and oversteers">
        {lines}
        {marked && <MapLine class="cursor" points={[marked]} />}
      </LapMap>
      <ul aria-label="Shares of the lap">
        {HANDLINGS.map((handling) => (
          <li>
            <svg aria-hidden="true" width="21" height="8">
              <MapLine class={handling} points={SWATCH} />
            </svg>
            {capitalised(handling)}
            {percentages && <b data-handling={handling}>{percentages[handling]}%</b>}
          </li>
        ))}
      </ul>
    </figure>
  );
}
