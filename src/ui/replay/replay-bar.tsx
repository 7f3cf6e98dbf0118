import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Replay } from '../../race/replay.ts';
import { DT } from '../../sim/time.ts';
import { Button, SignalSelect, setter } from '../kit/controls.tsx';
import { formatTime } from '../kit/format.ts';
import type { FrameHooks } from '../kit/frame-hooks.ts';

const RATES = [0.1, 0.25, 0.5, 1, 2, 4].map((rate) => [`${rate}×`, rate] as const);

interface ReplayProps {
  replay: Replay;
  frameHooks: FrameHooks;
  swapCamera(): void;
  leave(): void;
}

export function ReplayBar({ replay, frameHooks, swapCamera, leave }: ReplayProps): JSX.Element {
  const tick = useSignal(replay.world.state.tick);
  const time = useComputed(
    () => `${formatTime(tick.value * DT)} / ${formatTime(replay.ticks * DT)}`,
  );
  useLayoutEffect(
    () => frameHooks.everyFrame(() => setter(tick)(replay.world.state.tick)),
    [replay],
  );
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
          <SignalSelect
            label="Car"
            options={replay.names.map((name, car) => [name, car])}
            of={replay.car}
          />
        )}
        <Button onClick={swapCamera}>Camera</Button>
        <Button onClick={leave}>Leave replay</Button>
      </div>
    </div>
  );
}
