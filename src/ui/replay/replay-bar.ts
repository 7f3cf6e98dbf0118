import { effect } from '@preact/signals-core';
import { type App, swapCamera } from '../../app/app.ts';
import { latestDrive } from '../../race/latest-drive.ts';
import { Replay } from '../../race/replay.ts';
import type { Review } from '../../race/review.ts';
import { DT } from '../../sim/time.ts';
import { closeDialog } from '../kit/dialog.ts';
import { button, h, onChange, required, select } from '../kit/dom.ts';
import { formatTime } from '../kit/format.ts';
import { verify } from './verify.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

function timeline(replay: Replay): { elements: HTMLElement[]; update(): void } {
  const slider = h('input', {
    type: 'range',
    min: 0,
    max: replay.ticks,
    value: 0,
    'aria-label': 'Seek',
  });
  const time = h('span', { 'data-hud': 'replay-time' });
  slider.addEventListener('input', () => replay.seek(slider.valueAsNumber));
  const write = onChange((tick: number) => {
    slider.valueAsNumber = tick;
    time.textContent = `${formatTime(tick * DT)} / ${formatTime(replay.ticks * DT)}`;
  });
  return { elements: [slider, time], update: () => write(replay.world.state.tick) };
}

/** Shows a drive in place of the live one, with its controls over the picture. */
export function watch(app: App, review: Review, fromTick = 0): void {
  const { game } = app;
  const replay = new Replay(review);
  replay.seek(fromTick);
  closeDialog();
  game.holdOn();
  game.replay.value = replay;

  const { elements, update } = timeline(replay);
  const play = button('', () => replay.togglePlaying(), { class: 'primary play' });
  const leave = (): void => {
    game.replay.value = undefined;
  };
  const controls = h(
    'div',
    { class: 'actions' },
    play,
    button('‹', () => replay.stepBy(-1), { 'aria-label': 'One tick back', title: 'One tick back' }),
    button('›', () => replay.stepBy(1), { 'aria-label': 'One tick on', title: 'One tick on' }),
    select(
      'Speed',
      SPEEDS.map((speed) => [`${speed}×`, speed]),
      replay.speed,
    ),
    replay.names.length > 1 &&
      select(
        'Car',
        replay.names.map((name, car) => [name, car]),
        replay.car,
      ),
    button('Camera', () => swapCamera(app)),
    button('Leave replay', leave),
  );
  const bar = h(
    'div',
    { class: 'replay-bar', role: 'group', 'aria-label': 'Replay' },
    h('div', {}, ...elements),
    controls,
  );
  required('#overlay').after(bar);

  update();
  const stopUpdating = app.frameHooks.everyFrame(update);
  const stop = effect(() => {
    play.textContent = replay.isPlaying.value ? 'Pause' : 'Play';
    if (game.replay.value === replay) return;
    bar.remove();
    stopUpdating();
    stop();
  });
}

export async function watchLatest(app: App): Promise<void> {
  const drive = latestDrive(app.game, false);
  if (drive) watch(app, await verify(drive));
  else app.notices.tell('Drive first, and there will be a replay.');
}
