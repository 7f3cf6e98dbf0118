import './lap-map.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../sim/geometry.ts';
import type { Track } from '../../sim/track.ts';
import { drawTrackMap } from '../kit/track-map.ts';

/** Of the ground's longer side: the room round it for marks, and the height of a label. */
const MARGIN = 0.03;
const LABEL_SIZE = 0.065;

/** A plan of the track, on which its children draw in the track's units. */
export function LapMap(props: {
  track: Track;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const { track, label, children } = props;
  const plan = useMemo(() => drawTrackMap(track).toDataURL(), [track]);
  const { w, h } = track.size;
  const side = Math.max(w, h);
  const margin = MARGIN * side;
  return (
    <div class="lap-map">
      <svg
        role="img"
        aria-label={label}
        viewBox={`${-margin} ${-margin} ${w + 2 * margin} ${h + 2 * margin}`}
        font-size={LABEL_SIZE * side}
      >
        <image href={plan} width={w} height={h} />
        {children}
      </svg>
    </div>
  );
}

/** A line on a map, whose class gives its look. Through one point, it is a dot. */
export function MapLine(props: { class: string; points: readonly Point[] }): JSX.Element {
  const steps = props.points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return <path class={props.class} d={`M${steps.join('L')}h0`} />;
}
