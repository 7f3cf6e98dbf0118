import type { Drive } from '../../formats/drive.ts';
import { type Review, reviewInSteps } from '../../race/review.ts';
import { finishInSlices } from '../../storage/slices.ts';
import type { Dialogs } from '../kit/dialogs.tsx';
import { withProgress } from '../kit/progress.tsx';

/** Re-drives a drive without freezing the page, with its progress and a way to cancel if it takes long. */
export function verify(dialogs: Dialogs, drive: Drive): Promise<Review> {
  return withProgress(dialogs, 'Re-driving it', (progress, signal) =>
    finishInSlices(reviewInSteps(drive), signal, progress),
  );
}
