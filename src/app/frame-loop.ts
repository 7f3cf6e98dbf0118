import { computed, effect, signal, untracked } from '@preact/signals-core';
import { boxRound, isTooSpread } from '../render/camera/framing.ts';
import { paneOf } from '../render/panes.ts';
import type { Shot } from '../render/stage.ts';
import type { View } from '../render/view.ts';
import type { World } from '../sim/world.ts';
import { Hud } from '../ui/hud/hud.ts';
import { forParty, isParty, spareQuarter } from '../ui/hud/party.ts';
import type { Presentation } from '../ui/hud/presentation.ts';
import type { Live, Subject, Widget } from '../ui/hud/widget.ts';
import { required } from '../ui/kit/dom.ts';
import { followSize } from '../ui/kit/follow-size.ts';
import type { Parts } from './app.ts';
import { briefingOf } from './briefing.ts';
import { tuneGraphics } from './graphics.ts';

type LoopParts = Parts<
  | 'race'
  | 'screens'
  | 'devices'
  | 'settings'
  | 'notices'
  | 'frameHooks'
  | 'presentation'
  | 'isFirstLap'
>;

/** What a car's HUD has of the live race. Whoever only watches it has no judge, watch or pad. */
function liveParts(app: LoopParts, car: number): Partial<Subject> {
  const { race, screens, devices } = app;
  const { challenger, ghostRace, medals, garage } = race;
  const session = race.session.value;
  const player = session.players.find((each) => each.car === car);
  if (screens.replay.value) return {};
  const live: Live = {
    ...{ session, challenger, ghostRace, medals, garage },
    briefing: () => briefingOf(app),
    isDriving: () => screens.name.value === 'race',
    resume: () => screens.resume(),
    restart: () => race.restart(),
  };
  if (!player) return { live };
  return { live, judge: player.judge, watch: player.watch, pad: devices.seats[player.seat].pad };
}

/** Plays whatever is up, and keeps the picture and the HUD on it. */
export function runFrameLoop(app: LoopParts, view: View, canvas: HTMLCanvasElement): void {
  const { race, screens, presentation, frameHooks } = app;
  const { showing } = screens;
  const camera = computed(() => screens.replay.value?.camera.value ?? app.settings.camera.value);
  const overlay = required('#overlay');
  const hud = new Hud(required('#hud'), overlay, app.devices, showing, camera);
  const size = signal({ w: 1, h: 1, pixelRatio: 1 });
  const isSpread = signal(false);
  const box = { x: 0, y: 0, w: 0, h: 0 };
  const watchSpread = (): void => {
    const { frame, world, followed } = showing.value;
    const cars = followed.value;
    boxRound(frame.poses[cars[0]], frame.poses, cars, box);
    isSpread.value = isTooSpread(world.course.track.size, size.value, box, isSpread.value);
  };
  // Players have a part of the picture each, except from above while one can show them all.
  const isShared = computed(() => camera.value === 'top' && !isSpread.value);
  const shots = computed((): Shot[] => {
    const [car, ...partners] = showing.value.followed.value;
    if (isShared.value) return [{ camera: 'top', car, partners }];
    const kind = camera.value === 'top' ? 'top' : 'chase';
    return [car, ...partners].map((each) => ({ camera: kind, car: each }));
  });
  const panes = computed(() =>
    shots.value.map((_, shot) =>
      paneOf(size.value, shot, shots.value.length, { x: 0, y: 0, w: 0, h: 0 }),
    ),
  );
  const shotOf = (player: number): number => Math.min(player, shots.value.length - 1);

  const projected = { x: 0, y: 0, visible: false };
  const subjectFor = (index: number, player: number): Subject => ({
    ...liveParts(app, index),
    showing: showing.value,
    index,
    speedUnit: app.settings.speedUnit,
    project(x, y) {
      view.project(shotOf(player), x, y, projected);
      projected.x -= panes.value[shotOf(player)].x;
      projected.y -= panes.value[shotOf(player)].y;
      return projected;
    },
    bearing: (x, y) => view.bearing(shotOf(player), x, y),
  });

  let isStale = true;
  /** An effect after which even a halted game is drawn again. */
  const redrawing = (run: () => void): void =>
    void effect(() => {
      run();
      isStale = true;
    });
  // This comes first, since a change of quality may take `canvas` off the page.
  followSize(canvas, (w, h, pixelRatio) => {
    size.value = { w, h, pixelRatio };
  });
  const graphics = tuneGraphics(app, view, canvas.parentElement as HTMLElement, () =>
    frameHooks.redraw(),
  );
  redrawing(() => {
    screens.replay.value?.seeks.value;
    if (presentation.value) view.show(presentation.value.stage, showing.value.world);
  });
  redrawing(() => {
    view.setExtras(frameHooks.parts.value);
    frameHooks.changes.value;
  });
  const hudPanes = signal<HTMLElement[]>([]);
  let spare: Widget | undefined;
  const showHud = (shown: Presentation, subjects: Subject[]): void => {
    const players = subjects.length;
    overlay.toggleAttribute('data-party', isParty(players));
    hud.show(isParty(players) ? forParty(shown, players, () => isShared.value) : shown, subjects);
    spare = players === 3 ? spareQuarter(shown, subjects[0]) : undefined;
  };
  effect(() => {
    const [cars, shown] = [showing.value.followed.value, presentation.value];
    if (shown) untracked(() => showHud(shown, cars.map(subjectFor)));
    hudPanes.value = hud.panes;
  });
  redrawing(() => {
    hudPanes.value.forEach(({ style }, player) => {
      const { x, y, w, h } = panes.value[shotOf(player)];
      style.cssText = `left: ${x}px; top: ${y}px; width: ${w}px; height: ${h}px`;
    });
    if (spare) (isShared.value ? required('#hud .readouts') : overlay).append(spare.element);
    overlay.dataset.views = isShared.value ? 'shared' : 'own';
    screens.name.value;
  });
  redrawing(() => {
    const { w, h, pixelRatio } = size.value;
    const usual = Math.min(pixelRatio, graphics.level.value.maxPixelRatio);
    view.resize(w, h, frameHooks.pixelRatio.value ?? usual);
  });
  race.events.listen((event) => {
    hud.hear(event);
    if (event.kind === 'record' || event.kind === 'medal') view.celebrate(event.car, event.kind);
  });

  const afterTick = (world: World): void => {
    view.afterTick(world);
    for (const hook of frameHooks.afterTick) hook(world);
  };
  let before: number | undefined;
  let drawnTick = 0;
  const onFrame = (now: number): void => {
    requestAnimationFrame(onFrame);
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    for (const poll of frameHooks.beforeFrame) poll(now);
    if (!presentation.value || screens.name.value === 'editor') {
      screens.advanceUnseen(seconds);
      return;
    }
    const gameSeconds = screens.advance(seconds, afterTick);
    const { frame, world } = showing.value;
    watchSpread();
    const isHalted = screens.isHalted.value;
    graphics.timeFrame(seconds, gameSeconds > 0 && world.state.tick > 0);
    const isStill = isHalted && !isStale && view.isSettled && world.state.tick === drawnTick;
    const directed = view.stage && frameHooks.direct?.(view.stage, size.value);
    if (!isStill) view.draw(frame, directed ?? shots.value, seconds, gameSeconds);
    isStale = false;
    drawnTick = world.state.tick;
    hud.update(isHalted ? 0 : seconds);
    spare?.update();
    for (const hook of frameHooks.afterFrame) hook();
  };
  requestAnimationFrame(onFrame);
}
