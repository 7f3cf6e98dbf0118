import { complete } from '../../src/ai/search/rig.ts';
import { reviewInSteps } from '../../src/race/review.ts';

export const review = (drive) => complete(reviewInSteps(drive));
