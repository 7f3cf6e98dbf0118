import { Gates } from '../../../render/parts/gates.ts';
import { addArch } from '../../../render/roads/arches.ts';
import { buildRoadscape } from '../../../render/roads/roadscape.ts';
import { THEMES } from '../../../render/scenery/themes.ts';
import type { StageBuilder } from '../../../render/stage.ts';
import { stageRound } from './stage.ts';

/** Grip racing on a road through the landscape. */
export const buildRoadStage: StageBuilder = ({ course }) => {
  const { setting, checkpoints, given } = course.track;
  const gates = new Gates(checkpoints, given?.checkpoints.length ? undefined : addArch);
  return stageRound(buildRoadscape(course, THEMES[setting]), gates, THEMES[setting]);
};
