import type { ReadonlySignal } from '@preact/signals-core';
import { grip } from '../../games/grip/rules/mode.ts';
import type { Replay } from '../../race/replay.ts';
import { preferences } from '../../render/preferences.ts';
import type { CameraKind } from '../../render/stage.ts';
import { Director } from '../../render/trackside/director.ts';
import type { FrameHooks } from '../kit/frame-hooks.ts';

/**
 * Gives a replay of Grip racing its trackside cameras, until the returned function is called. They
 * choose whom to watch until the viewer picks a car. A change of the camera's `setting` is followed.
 */
export function attachTrackside(
  replay: Replay,
  frameHooks: FrameHooks,
  setting: ReadonlySignal<CameraKind>,
): () => void {
  const { review, world, frame, camera, car, isCarPicked } = replay;
  if (world.mode !== grip) return () => {};
  const first = camera.value ?? (preferences.isCalm ? setting.value : 'trackside');
  let watched = car.peek();
  const stops = [
    car.subscribe((now) => {
      if (now !== watched) isCarPicked.value = true;
    }),
    isCarPicked.subscribe(() => frameHooks.redraw()),
    setting.subscribe((kind) => {
      camera.value = kind;
    }),
  ];
  camera.value = first;
  let director: Director | undefined;
  const hook: FrameHooks['direct'] = (stage, { w, h }) => {
    if (camera.value !== 'trackside') return undefined;
    const options = { car: isCarPicked.value ? car.value : undefined, isCalm: preferences.isCalm };
    const isKept =
      director?.stage === stage &&
      director.options.car === options.car &&
      director.options.isCalm === options.isCalm;
    if (!director || !isKept) director = new Director(review, world.course, stage, options);
    const shot = director.shotOf(frame, w / h);
    watched = shot.car;
    car.value = shot.car;
    return [shot];
  };
  frameHooks.direct = hook;
  return () => {
    for (const stop of stops) stop();
    if (frameHooks.direct === hook) frameHooks.direct = undefined;
  };
}
