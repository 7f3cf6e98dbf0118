import type { Drive } from '../../formats/drive.ts';
import { type Review, reviewInSteps } from '../../race/review.ts';
import { inSlices } from '../../storage/slices.ts';
import { withProgress } from '../kit/progress.ts';

/** Re-drives a drive without freezing the page. */
export async function reviewInSlices(
  drive: Drive,
  signal: AbortSignal,
  progress?: (share: number) => void,
): Promise<Review> {
  let review: Review | undefined;
  const steps = function* (): Generator<number> {
    review = yield* reviewInSteps(drive);
  };
  for await (const share of inSlices(steps(), signal)) progress?.(share);
  return review as Review;
}

/** The same, with its progress and a way to cancel if it takes long. */
export function verify(drive: Drive): Promise<Review> {
  return withProgress('Re-driving it', (progress, signal) =>
    reviewInSlices(drive, signal, progress),
  );
}
