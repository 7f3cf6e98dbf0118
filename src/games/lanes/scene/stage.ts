import { DEFAULT_CHASE } from '../../../render/camera/chase.ts';
import { composeStage } from '../../../render/compose.ts';
import { CarRing } from '../../../render/parts/car-ring.ts';
import { buildSky } from '../../../render/scenery/sky.ts';
import { THEMES } from '../../../render/scenery/themes.ts';
import type { StageBuilder } from '../../../render/stage.ts';
import { Highway, HORIZON } from './highway.ts';
import { PlayerCar, RoadEffects } from './player.ts';
import { Traffic } from './traffic.ts';

/** Lanes: a highway towards the mountains, seen from high enough to look over a lorry. */
export const buildLanesStage: StageBuilder = ({ course: { track } }) => ({
  ...composeStage([
    buildSky(THEMES.alpine),
    new Highway(track.size),
    new Traffic(),
    new PlayerCar(),
    new RoadEffects(),
    new CarRing(),
  ]),
  haze: { colour: THEMES.alpine.haze, near: 450, far: HORIZON },
  chase: {
    ...DEFAULT_CHASE,
    distance: 68,
    height: 52,
    drift: 0,
    rail: { x: track.size.w / 2, pull: 0.7 },
  },
});
