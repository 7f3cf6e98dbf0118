import type { Drive } from '../../formats/drive.ts';
import { Refusal } from '../../formats/refusal.ts';
import { type Review, reviewInSteps } from '../../play/review.ts';

/** Milliseconds of work between frames, and in all. */
const SLICE_MS = 25;
const PATIENCE_MS = 20_000;

/** Re-drives a drive without freezing the page. */
export async function verify(drive: Drive): Promise<Review> {
  const steps = reviewInSteps(drive);
  for (let spent = 0; spent < PATIENCE_MS; await new Promise((resume) => setTimeout(resume))) {
    const began = performance.now();
    while (performance.now() < began + SLICE_MS) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    spent += performance.now() - began;
  }
  throw new Refusal(
    '',
    `it takes over ${PATIENCE_MS / 1000} s to re-drive; check it with slipline run`,
  );
}
