import { gatesOf } from '../../../render/roads/arches.ts';
import { buildRoadscape } from '../../../render/roads/roadscape.ts';
import { THEMES } from '../../../render/scenery/themes.ts';
import type { StageBuilder } from '../../../render/stage.ts';
import { stageRound } from './stage.ts';

/** Grip racing on a road through the landscape. */
export const buildRoadStage: StageBuilder = ({ course }) => {
  const theme = THEMES[course.track.setting];
  return stageRound(buildRoadscape(course, theme), gatesOf(course.track), theme);
};
