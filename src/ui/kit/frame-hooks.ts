import { signal } from '@preact/signals-core';
import type { Part } from '../../render/compose.ts';
import type { Shot, Stage } from '../../render/stage.ts';
import type { Size } from '../../sim/geometry.ts';
import type { World } from '../../sim/world.ts';

/** Where code that loads on demand joins the picture and the frame loop. */
export class FrameHooks {
  /** Drawn with whatever stage is showing. */
  readonly parts = signal<readonly Part[]>([]);
  /** Counts the requests for a new picture while the game is halted. */
  readonly changes = signal(0);
  /** Called with a frame's time in milliseconds before it is played, even with no drive on show. */
  readonly beforeFrame = new Set<(now: number) => void>();
  readonly afterFrame = new Set<() => void>();
  /** Called after each tick of what is being shown, to read its events. */
  readonly afterTick = new Set<(world: World) => void>();

  /** In place of the screen's own, while a picture is taken. */
  readonly pixelRatio = signal<number | undefined>(undefined);
  /** Gives the shots of a frame in place of the usual ones, if it has any. */
  direct?: (stage: Stage, size: Size) => readonly Shot[] | undefined;

  /** Each of these returns the function that undoes it. */
  draw(part: Part): () => void {
    this.parts.value = [...this.parts.peek(), part];
    return () => {
      this.parts.value = this.parts.peek().filter((each) => each !== part);
    };
  }

  everyFrame(hook: () => void): () => void {
    this.afterFrame.add(hook);
    return () => void this.afterFrame.delete(hook);
  }

  redraw(): void {
    this.changes.value = this.changes.peek() + 1;
  }
}
