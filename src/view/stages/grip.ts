import { composeStage } from '../compose.ts';
import { buildCarBody } from '../parts/car-body.ts';
import { CarRing } from '../parts/car-ring.ts';
import { Cars } from '../parts/cars.ts';
import { DrivingEffects } from '../parts/driving-effects.ts';
import { GateSigns } from '../parts/gate-signs.ts';
import { Gates } from '../parts/gates.ts';
import { GhostCar } from '../parts/ghost-car.ts';
import { SkidMarks } from '../parts/skid-marks.ts';
import { buildLandscape } from '../scenery/landscape.ts';
import { raceMarkingsOf } from '../scenery/markings.ts';
import { buildSky } from '../scenery/sky.ts';
import { THEMES } from '../scenery/themes.ts';
import type { StageBuilder } from '../stage.ts';

/** Grip racing: a dressed track in its setting, with gates and sliding cars. */
export const buildGripStage: StageBuilder = ({ course }) => {
  const theme = THEMES[course.track.setting];
  return composeStage([
    buildSky(theme),
    buildLandscape(course, theme, raceMarkingsOf(course)),
    new SkidMarks(),
    new Cars(buildCarBody()),
    new GhostCar(buildCarBody()),
    new Gates(course.track.checkpoints),
    new DrivingEffects(),
    new GateSigns(),
    new CarRing(),
    new CarRing('partner'),
  ]);
};
