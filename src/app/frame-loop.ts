import { computed, effect, signal, untracked } from '@preact/signals-core';
import { paneOf } from '../render/panes.ts';
import type { Shot } from '../render/stage.ts';
import type { View } from '../render/view.ts';
import type { World } from '../sim/world.ts';
import type { Hud } from '../ui/hud/hud.ts';
import type { Subject } from '../ui/hud/widget.ts';
import { followSize } from '../ui/kit/follow-size.ts';
import type { App } from './app.ts';
import { watchFeats } from './celebrations.ts';
import { tuneGraphics } from './graphics.ts';

/** The frame loop: plays the game, and keeps the picture and the HUD on what it is showing. */
export function runDisplay(app: App, view: View, hud: Hud, canvas: HTMLCanvasElement): void {
  const { game, camera, presentation, pads, frameHooks } = app;
  const size = signal({ w: 1, h: 1, pixelRatio: 1 });
  const followed = computed(() =>
    game.replay.value
      ? [game.replay.value.car.value]
      : game.session.value.watches.map((_, car) => car),
  );
  // Two players have half of the picture each, except from above, where one shows both.
  const shots = computed((): Shot[] => {
    const [car, partner] = followed.value;
    if (camera.value === 'top') return [{ camera: 'top', car, partner }];
    return followed.value.map((each) => ({ camera: 'chase', car: each }));
  });
  const panes = computed(() =>
    shots.value.map((_, shot) =>
      paneOf(size.value, shot, shots.value.length, { x: 0, y: 0, w: 0, h: 0 }),
    ),
  );
  const shotOf = (player: number): number => Math.min(player, shots.value.length - 1);

  const projected = { x: 0, y: 0, visible: false };
  const subjectFor = (index: number, player: number): Subject => ({
    game,
    showing: game.showing.value,
    index,
    judge: game.replay.value ? undefined : game.judges.value[player],
    watch: game.replay.value ? undefined : game.session.value.watches[player],
    pad: game.replay.value ? undefined : pads[player],
    project(x, y) {
      view.project(shotOf(player), x, y, projected);
      projected.x -= panes.value[shotOf(player)].x;
      projected.y -= panes.value[shotOf(player)].y;
      return projected;
    },
    bearing: (x, y) => view.bearing(shotOf(player), x, y),
  });

  let isStale = true;
  // This comes first, since a change of quality may take `canvas` off the page.
  followSize(canvas, (w, h, pixelRatio) => {
    size.value = { w, h, pixelRatio };
  });
  const graphics = tuneGraphics(app, view, () => {
    isStale = true;
  });
  effect(() => {
    const { world } = game.showing.value;
    game.replay.value?.seeks.value;
    if (presentation.value) view.show(presentation.value.stage, world);
    isStale = true;
  });
  effect(() => {
    view.setExtras(frameHooks.parts.value);
    frameHooks.changes.value;
    isStale = true;
  });
  const hudPanes = signal<HTMLElement[]>([]);
  effect(() => {
    const subjects = followed.value.map(subjectFor);
    const shown = presentation.value;
    if (shown) untracked(() => hud.show(shown, subjects));
    hudPanes.value = hud.panes;
  });
  effect(() => {
    hudPanes.value.forEach(({ style }, player) => {
      const { x, y, w, h } = panes.value[shotOf(player)];
      style.cssText = `left: ${x}px; top: ${y}px; width: ${w}px; height: ${h}px`;
    });
    game.pause.value;
    isStale = true;
  });
  effect(() => {
    const { w, h, pixelRatio } = size.value;
    view.resize(w, h, Math.min(pixelRatio, graphics.level.value.maxPixelRatio));
    isStale = true;
  });
  const checkFeats = watchFeats(game, (car, feat) => view.celebrate(car, feat));

  const afterTick = (world: World): void => {
    view.afterTick(world);
    for (const hook of frameHooks.tickHooks) hook(world);
  };
  let before: number | undefined;
  let drawnTick = 0;
  const onFrame = (now: number): void => {
    requestAnimationFrame(onFrame);
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    for (const poll of frameHooks.inputHooks) poll(now);
    if (!presentation.value || app.editing.value) return;
    const gameSeconds = game.advance(seconds, afterTick);
    const { frame, world } = game.showing.value;
    checkFeats();
    graphics.timeFrame(seconds, gameSeconds > 0 && world.state.tick > 0);
    const isStill = game.isHalted && !isStale && view.isSettled && world.state.tick === drawnTick;
    if (!isStill) view.draw(frame, shots.value, seconds, gameSeconds);
    isStale = false;
    drawnTick = world.state.tick;
    hud.update(game.isHalted ? 0 : seconds);
    for (const hook of frameHooks.frameHooks) hook();
  };
  requestAnimationFrame(onFrame);
}
