import { Group } from 'three';
import { DEFAULT_CHASE } from '../../../render/camera/chase.ts';
import { composeStage, type Part } from '../../../render/compose.ts';
import { closingShare } from '../../../render/kit/smoothing.ts';
import { Cars } from '../../../render/parts/cars.ts';
import type { StageBuilder } from '../../../render/stage.ts';
import { speedOf } from '../../../sim/car.ts';
import type { Size } from '../../../sim/geometry.ts';
import { clamp, lerp } from '../../../sim/maths.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { World } from '../../../sim/world.ts';
import { intervalOf } from '../rules/parameters.ts';
import type { LabWorld } from '../rules/state.ts';
import { ACCELERATION, Arrow, VELOCITY } from './arrows.ts';
import { Confetti, Hoops } from './hoops.ts';
import { buildPaper } from './paper.ts';
import { Trail } from './trail.ts';
import { buildTurtle } from './turtle.ts';
import { buildWorktop } from './worktop.ts';

/** The chase camera close up, and drawn right back. */
const NEAR = { distance: 230, height: 210, pull: 0.22 };
const FAR = { distance: 640, height: 600, pull: 1 };
/** Units from side to side that it is sure to see when drawn back. */
const FAR_SIGHT = 700;
/** Units a second at which it begins to draw back, and at which it has. */
const CALM = 250;
const FRANTIC = 900;
/** In 1/s. */
const ZOOM_RATE = 2.5;

function rushOf(world: World): number {
  const { state, tuning } = world as LabWorld;
  const pace = (speedOf(state.cars[0]) * TICKS_PER_SECOND) / intervalOf(tuning);
  return state.isHeld ? 0 : clamp((pace - CALM) / (FRANTIC - CALM), 0, 1);
}

/** The camera cuts when the body wraps, so at speed it draws back until the cuts are small. */
function followFromSouth(size: Size): Part {
  const chase = { ...DEFAULT_CHASE, isNorthUp: true, rail: { x: size.w / 2, pull: 0 } };
  let rush = 0;
  return {
    root: new Group(),
    chase,
    reset(world) {
      rush = rushOf(world);
    },
    update({ world }, seconds) {
      rush = lerp(rush, rushOf(world), closingShare(ZOOM_RATE, seconds));
      chase.distance = lerp(NEAR.distance, FAR.distance, rush);
      chase.height = lerp(NEAR.height, FAR.height, rush);
      // On a ground wider than the picture, a full pull would lose the body.
      chase.rail.pull = lerp(NEAR.pull, FAR.pull, rush) * Math.min(1, FAR_SIGHT / size.w);
    },
  };
}

/** Motion lab: a robot turtle on graph paper, on a classroom worktop. */
export const buildLabStage: StageBuilder = ({ course: { track } }) =>
  composeStage([
    followFromSouth(track.size),
    buildWorktop(track.size),
    buildPaper(track.size),
    new Trail(),
    new Hoops(),
    new Cars(buildTurtle),
    new Arrow(VELOCITY),
    new Arrow(ACCELERATION),
    new Confetti(),
  ]);
