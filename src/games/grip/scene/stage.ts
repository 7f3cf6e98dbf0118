import { composeStage, type Part } from '../../../render/compose.ts';
import { CarRing } from '../../../render/parts/car-ring.ts';
import { Cars } from '../../../render/parts/cars.ts';
import { DrivingEffects } from '../../../render/parts/driving-effects.ts';
import { GateSigns } from '../../../render/parts/gate-signs.ts';
import { Gates } from '../../../render/parts/gates.ts';
import { GhostCar } from '../../../render/parts/ghost-car.ts';
import { NamedGhosts } from '../../../render/parts/named-ghosts.ts';
import { SkidMarks } from '../../../render/parts/skid-marks.ts';
import { buildLandscape } from '../../../render/scenery/landscape.ts';
import { raceMarkingsOf } from '../../../render/scenery/markings.ts';
import type { Theme } from '../../../render/scenery/model.ts';
import { buildSky } from '../../../render/scenery/sky.ts';
import { THEMES } from '../../../render/scenery/themes.ts';
import type { Stage, StageBuilder } from '../../../render/stage.ts';
import { bodyOf } from '../../../render/two-axle/fetch.ts';

/** Grip racing: a dressed track in its setting, with gates and sliding cars. */
export const buildGripStage: StageBuilder = ({ course }) => {
  const theme = THEMES[course.track.setting];
  const landscape = buildLandscape(course, theme, raceMarkingsOf(course));
  return stageRound(landscape, new Gates(course.track.checkpoints), theme);
};

export function stageRound(landscape: Part, gates: Part, theme: Theme): Stage {
  return composeStage([
    buildSky(theme),
    landscape,
    new SkidMarks(),
    new Cars(bodyOf),
    new GhostCar(bodyOf),
    new NamedGhosts(bodyOf),
    gates,
    new DrivingEffects(),
    new GateSigns(),
    new CarRing(),
  ]);
}
