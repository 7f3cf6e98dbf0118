import './touch.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Pad } from '../../input/pad.ts';
import type { Presentation } from '../hud/presentation.ts';
import { withholdClick } from '../kit/withhold-click.ts';
import { ThumbButton, ThumbHandbrake, ThumbPedal, ThumbStick } from './thumb-controls.tsx';

/** Strokes on a grid of 24. */
const ICONS = {
  Pause: 'M9 6v12M15 6v12',
  Restart: 'M6 9a7 7 0 1 1-.6 5M5 4v5h5',
  Camera: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  Recover: 'M7 21V4h11l-3 4 3 4H7',
};

interface TouchProps {
  pad: Pad;
  presentation: Pick<Presentation, 'steering' | 'touch'>;
  hasHandbrake: boolean;
  pause(): void;
  restart(): void;
  swapCamera(): void;
}

function Tool({ name, act }: { name: keyof typeof ICONS; act(): void }): JSX.Element {
  return (
    <ThumbButton name={name} class={`thumb-tool thumb-${name.toLowerCase()}`} act={act}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </ThumbButton>
  );
}

/** One player's controls, over the picture. */
export function TouchControls({
  pad,
  presentation,
  hasHandbrake,
  pause,
  restart,
  swapCamera,
}: TouchProps): JSX.Element {
  const { steering, touch = {} } = presentation;
  // A finger that is still down when they go will never be heard to lift.
  useLayoutEffect(() => () => pad.centre(), []);
  // A long press would open the browser's menu.
  return (
    <div
      class="thumbs"
      role="group"
      aria-label="Touch controls"
      onContextMenu={(event) => event.preventDefault()}
      onTouchEnd={withholdClick}
    >
      <Tool name="Pause" act={pause} />
      <Tool name="Restart" act={restart} />
      <Tool name="Camera" act={swapCamera} />
      {touch.recovers && <Tool name="Recover" act={() => pad.tap('recover')} />}
      {steering !== 'flick' && <ThumbStick pad={pad} kind={steering} />}
      {steering === 'wheel' && <ThumbPedal pad={pad} label="Brake" control="down" />}
      {steering === 'wheel' && (
        <ThumbPedal pad={pad} label="Go" control="up" reachesHandbrake={hasHandbrake} />
      )}
      {hasHandbrake && <ThumbHandbrake pad={pad} />}
      {touch.action && (
        <ThumbButton name={touch.action} class="thumb-action" act={() => pad.tap('action')}>
          {touch.action}
        </ThumbButton>
      )}
    </div>
  );
}
