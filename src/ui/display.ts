import { effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import type { Game } from '../play/game.ts';
import type { World } from '../sim/world.ts';
import type { CameraKind, Shot } from '../view/stage.ts';
import type { View } from '../view/view.ts';
import { startHint } from './banners.ts';
import { onChange } from './dom.ts';
import type { Hud } from './hud/hud.ts';
import type { Presentation } from './presentation.ts';
import { followSize } from './screen.ts';

interface Parts {
  game: Game;
  view: View;
  hud: Hud;
  canvas: HTMLCanvasElement;
  camera: ReadonlySignal<CameraKind>;
  presentation: Presentation;
}

/** The frame loop: plays the game, and keeps the picture and the HUD on its current drive. */
export function runDisplay({ game, view, hud, canvas, camera, presentation }: Parts): void {
  const shots: Shot[] = [{ camera: camera.value, car: 0 }];
  const projected = { x: 0, y: 0, visible: false };
  const hint = startHint(presentation);
  canvas.after(hint);
  const showHint = onChange((isShown: boolean) => {
    hint.hidden = !isShown;
  });
  let isStale = true;

  effect(() => {
    const session = game.session.value;
    const judge = game.judge.value;
    untracked(() => {
      view.show(presentation.stage, session.world);
      hud.show(presentation, {
        session,
        index: 0,
        judge,
        bests: () => game.bests.value,
        camera: () => camera.value,
        project(x, y) {
          view.project(0, x, y, projected);
          return projected;
        },
        bearing: (x, y) => view.bearing(0, x, y),
      });
    });
    isStale = true;
  });
  effect(() => {
    shots[0].camera = camera.value;
    game.pause.value;
    isStale = true;
  });
  followSize(canvas, (width, height, pixelRatio) => {
    view.resize(width, height, pixelRatio);
    isStale = true;
  });

  const afterTick = (world: World): void => view.afterTick(world);
  let before: number | undefined;
  const onFrame = (now: number): void => {
    requestAnimationFrame(onFrame);
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    game.advance(seconds, afterTick);
    const session = game.session.value;
    const isPaused = game.pause.value !== undefined;
    if (!isPaused || isStale || !view.isSettled) {
      view.draw(session.frame, shots, seconds, isPaused ? 0 : seconds);
    }
    isStale = false;
    hud.update();
    showHint(session.isWaiting);
  };
  requestAnimationFrame(onFrame);
}
