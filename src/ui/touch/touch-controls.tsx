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
  Menu: 'M5 7h14M5 12h14M5 17h14',
  Restart: 'M6 9a7 7 0 1 1-.6 5M5 4v5h5',
  Camera: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  Recover: 'M7 21V4h11l-3 4 3 4H7',
};

interface TouchProps {
  /** None for someone who only watches. */
  pad: Pad | undefined;
  presentation: Pick<Presentation, 'steering' | 'touch'>;
  hasHandbrake: boolean;
  /** Without it the race has only a menu, and no restart. */
  canPause: boolean;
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

function CarControls({ pad, presentation, hasHandbrake }: TouchProps & { pad: Pad }): JSX.Element {
  const { steering, touch = {} } = presentation;
  // A finger that is still down when they go will never be heard to lift.
  useLayoutEffect(() => () => pad.centre(), []);
  return (
    <>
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
    </>
  );
}

/** One player's controls, over the picture. */
export function TouchControls(props: TouchProps): JSX.Element {
  const { pad, canPause } = props;
  // A long press would open the browser's menu.
  return (
    <div
      class="thumbs"
      role="group"
      aria-label="Touch controls"
      onContextMenu={(event) => event.preventDefault()}
      onTouchEnd={withholdClick}
    >
      <Tool name={canPause ? 'Pause' : 'Menu'} act={props.pause} />
      {canPause && <Tool name="Restart" act={props.restart} />}
      <Tool name="Camera" act={props.swapCamera} />
      {pad && <CarControls {...props} pad={pad} />}
    </div>
  );
}
