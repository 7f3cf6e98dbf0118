import type { ChaseStyle } from '../../../render/camera/chase.ts';
import { composeStage } from '../../../render/compose.ts';
import { CarRing } from '../../../render/parts/car-ring.ts';
import { Cars } from '../../../render/parts/cars.ts';
import { buildSky } from '../../../render/scenery/sky.ts';
import type { StageBuilder } from '../../../render/stage.ts';
import { Badges } from './badges.ts';
import { buildDodgem, dressDodgem } from './dodgem.ts';
import { BumperEffects } from './effects.ts';
import { buildFairground, DUSK } from './fairground.ts';
import { Coins, Halos, Hazards } from './pieces.ts';

/** Further back than for racing, since danger comes from every side. */
const CHASE: ChaseStyle = { distance: 104, height: 54, drift: 0.2, stiffness: 7, maxTurnRate: 4.5 };

/** Bumper cars: a dodgem floor at a fair, at dusk. */
export const buildBumperStage: StageBuilder = ({ course }) =>
  composeStage([
    { ...buildFairground(course.track), chase: CHASE },
    buildSky(DUSK),
    new Halos(),
    new Coins(),
    new Hazards(),
    new Cars(buildDodgem, dressDodgem),
    new BumperEffects(),
    new CarRing(),
    new Badges(),
  ]);
