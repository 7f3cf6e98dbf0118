import { complete } from '../../src/drivers/search/rig.ts';
import { reviewInSteps } from '../../src/play/review.ts';

export const review = (drive) => complete(reviewInSteps(drive));
