import type { Showing } from '../../race/showing.ts';
import { DT } from '../../sim/time.ts';
import { required } from '../kit/dom.ts';
import { download } from '../kit/download.ts';
import { formatTime } from '../kit/format.ts';
import type { FrameHooks } from '../kit/frame-hooks.ts';

/** Pixels along a picture's longer side, unless the screen has more. */
const LONGER_SIDE = 2560;

/** Draws the next frame large, and saves it as a PNG. The HUD is not on the canvas. */
export function savePicture(frameHooks: FrameHooks, { world }: Showing): void {
  const { pixelRatio, beforeFrame } = frameHooks;
  if (pixelRatio.value) return;
  const canvas = required<HTMLCanvasElement>('#stage canvas');
  const side = Math.max(canvas.clientWidth, canvas.clientHeight);
  pixelRatio.value = Math.max(devicePixelRatio, LONGER_SIDE / side);
  // Resizing wipes the canvas, so that waits until another frame is about to be drawn.
  const shrink = (): void => {
    beforeFrame.delete(shrink);
    pixelRatio.value = undefined;
  };
  // The canvas keeps a frame only until the browser has shown it.
  const stop = frameHooks.everyFrame(() => {
    stop();
    const name = `${world.course.track.name} ${formatTime(world.state.tick * DT)}.png`;
    canvas.toBlob((picture) => picture && download(name, picture, picture.type));
    beforeFrame.add(shrink);
  });
}
