import './replay-bar.css';
import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Replay } from '../../race/replay.ts';
import type { CameraKind } from '../../render/stage.ts';
import { DT } from '../../sim/time.ts';
import { Button, Select, SignalSelect, setter } from '../kit/controls.tsx';
import { formatTime } from '../kit/format.ts';
import type { FrameHooks } from '../kit/frame-hooks.ts';
import { Icon } from '../kit/icon.tsx';
import { savePicture } from './picture.ts';
import { attachTrackside } from './trackside.ts';

const RATES = [0.1, 0.25, 0.5, 1, 2, 4].map((rate) => [`${rate}×`, rate] as const);

const PICTURE = 'M3 7h4l2-3h6l2 3h4v13H3zM12 10a3 3 0 0 0 0 6 3 3 0 0 0 0-6';

interface ReplayProps {
  replay: Replay;
  frameHooks: FrameHooks;
  /** The one that the player drives with. */
  usualCamera: ReadonlySignal<CameraKind>;
  swapCamera(): void;
  leave(): void;
}

export function ReplayBar({
  replay,
  frameHooks,
  usualCamera,
  swapCamera,
  leave,
}: ReplayProps): JSX.Element {
  const tick = useSignal(replay.world.state.tick);
  const time = useComputed(
    () => `${formatTime(tick.value * DT)} / ${formatTime(replay.ticks * DT)}`,
  );
  useLayoutEffect(
    () => frameHooks.everyFrame(() => setter(tick)(replay.world.state.tick)),
    [replay],
  );
  useLayoutEffect(() => attachTrackside(replay, frameHooks, usualCamera), [replay]);
  const cars = replay.names.map((name, car) => [name, car] as const);
  const isDirected = replay.camera.value === 'trackside';
  const pickCar = (car: number | undefined): void => {
    replay.isCarPicked.value = car !== undefined;
    if (car !== undefined) replay.car.value = car;
  };
  const step = (label: string, face: string, ticks: number): JSX.Element => (
    <Button aria-label={label} title={label} onClick={() => replay.stepBy(ticks)}>
      {face}
    </Button>
  );
  return (
    <div class="replay-bar" role="group" aria-label="Replay">
      <div>
        <input
          type="range"
          min={0}
          max={replay.ticks}
          value={tick}
          aria-label="Seek"
          onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
        />
        <span data-hud="replay-time">{time}</span>
      </div>
      <div class="actions">
        <Button class="primary play" onClick={() => replay.togglePlaying()}>
          {replay.isPlaying.value ? 'Pause' : 'Play'}
        </Button>
        {step('One tick back', '‹', -1)}
        {step('One tick on', '›', 1)}
        <SignalSelect label="Speed" options={RATES} of={replay.rate} />
        {replay.names.length > 1 && (
          <Select
            label="Car"
            options={isDirected ? [['Auto', undefined], ...cars] : cars}
            value={isDirected && !replay.isCarPicked.value ? undefined : replay.car.value}
            choose={pickCar}
          />
        )}
        <Button onClick={swapCamera}>Camera</Button>
        <Button
          aria-label="Save picture"
          title="Save picture"
          onClick={() => savePicture(frameHooks, replay)}
        >
          <span class="more">Save picture</span>
          <Icon path={PICTURE} />
        </Button>
        <Button aria-label="Leave replay" onClick={leave}>
          Leave<span class="more"> replay</span>
        </Button>
      </div>
    </div>
  );
}
