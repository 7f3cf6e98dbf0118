import type { Presentation } from '../../ui/hud/presentation.ts';
import { presentation as onRects } from './presentation.ts';
import { buildRoadStage } from './scene/road-stage.ts';

export const presentation: Presentation = { ...onRects, stage: buildRoadStage };
