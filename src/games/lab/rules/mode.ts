import bench from '../../../../assets/grounds/bench.json';
import presets from '../../../../assets/presets/lab.json';
import type { Car } from '../../../sim/car.ts';
import {
  ACTION,
  brakeOf,
  type Command,
  RECOVER,
  steerOf,
  throttleOf,
} from '../../../sim/command.ts';
import type { Size } from '../../../sim/geometry.ts';
import type { Mode } from '../../../sim/mode.ts';
import type { Track } from '../../../sim/track.ts';
import { stockTuning } from '../../../sim/tuning.ts';
import {
  experimentOf,
  intervalOf,
  isAutopilot,
  isExperiment,
  type LabTuning,
  parameters,
} from './parameters.ts';
import { hasAllRings, layRings, ringsTaken, takeRings } from './rings.ts';
import { type Body, HISTORY, type LabState, type LabWorld, sampleAt } from './state.ts';
import { faceVelocity, firstSample, glide, HAND_SPEED, takeStep } from './stepping.ts';

/** Quicker steps than this run together; slower ones are a hop and a rest. */
const MAX_GLIDE_TICKS = 12;

const STOCK_EXPERIMENT = experimentOf(stockTuning(parameters));

function bodyOf(car: Car): Body {
  const { x, y, vx, vy, heading } = car;
  const origin = { x, y, vx, vy, heading };
  return { ...car, at: { x, y }, lag: { x: 0, y: 0 }, push: { x: 0, y: 0 }, origin };
}

/** Keeps the current row up to date, so that its velocity is the one that the next step uses. */
function record(state: LabState): void {
  const sample = sampleAt(state, state.step);
  const body = state.cars[0];
  sample.x = body.at.x;
  sample.y = body.at.y;
  sample.vx = body.vx;
  sample.vy = body.vy;
}

/** Goes back to step 0. A hold is kept, so that an experiment can be set up at leisure. */
function launch(state: LabState, tuning: LabTuning, size: Size): void {
  state.experiment = experimentOf(tuning);
  state.step = state.waited = state.glideTicks = 0;
  state.rings = layRings(tuning.rings, size);
  for (const body of state.cars) {
    firstSample(body.origin, tuning, size, body);
    body.at.x = body.x;
    body.at.y = body.y;
    body.lag.x = body.lag.y = body.push.x = body.push.y = 0;
    body.heading = body.origin.heading;
    faceVelocity(body, Math.PI);
  }
  record(state);
}

function followSliders({ state, tuning, course, paths }: LabWorld): void {
  if (isExperiment(state.experiment, tuning) || hasAllRings(state)) return;
  launch(state, tuning, course.track.size);
  for (let index = 0; index < paths.length; index++) paths[index].begin(state.cars[index]);
}

/** An axis is set while it is held and when it is let go, so a start's velocity lasts until then. */
function steerByHand(body: Body, command: Command): void {
  const x = Math.sign(steerOf(command));
  const y = Math.sign(brakeOf(command) - throttleOf(command));
  if (x !== body.push.x) body.vx = HAND_SPEED * x;
  if (y !== body.push.y) body.vy = HAND_SPEED * y;
  body.push.x = x;
  body.push.y = y;
}

/** The count waits at step 0 until something is going to move. */
function isUnderWay({ state, tuning }: LabWorld): boolean {
  if (isAutopilot(tuning) && (tuning.accelerationX || tuning.accelerationY)) return true;
  return state.step > 0 || state.cars[0].vx !== 0 || state.cars[0].vy !== 0;
}

/** `action` holds the clock and takes one step; `recover` switches between held and running. */
function runClock(world: LabWorld, command: Command): void {
  const { state, tuning } = world;
  state.isStepping = false;
  if (hasAllRings(state)) return;
  if (command & RECOVER) state.isHeld = !state.isHeld;
  if (command & ACTION) state.isHeld = state.isStepping = true;
  else if (!state.isHeld && isUnderWay(world))
    state.isStepping = ++state.waited >= intervalOf(tuning);
  if (!state.isStepping) return;
  state.step++;
  state.waited = 0;
  state.glideTicks = state.isHeld ? MAX_GLIDE_TICKS : Math.min(intervalOf(tuning), MAX_GLIDE_TICKS);
}

/** Motion lab: position, velocity and acceleration, one step at a time, on a ground that wraps. */
export const lab: Mode<LabState, LabTuning> = {
  id: 'lab',
  title: 'Motion lab',
  ground: { revision: 'bench@1', track: bench as Track },
  players: 1,

  begin(shared, course, tuning) {
    const state: LabState = {
      ...shared,
      cars: shared.cars.map(bodyOf),
      experiment: [],
      step: 0,
      isHeld: false,
      isStepping: false,
      waited: 0,
      glideTicks: 0,
      rings: [],
      history: Array.from({ length: HISTORY }, () => ({ x: 0, y: 0, vx: 0, vy: 0 })),
    };
    launch(state, tuning, course.track.size);
    return state;
  },

  // The first car's commands work the clock for all of them.
  vehicles: [
    {
      id: 'lab',
      title: 'Motion lab',
      parameters,
      presets,
      presetLabel: 'Experiment',
      motion(world, index, command) {
        if (index === 0) followSliders(world);
        const isByHand = !isAutopilot(world.tuning) && !hasAllRings(world.state);
        if (isByHand) steerByHand(world.state.cars[index], command);
        if (index === 0) runClock(world, command);
      },
    },
  ],

  boundary(world, index) {
    const body = world.state.cars[index];
    if (world.state.isStepping) {
      body.lag.x += body.vx;
      body.lag.y += body.vy;
      takeStep(body.at, body, world.tuning, world.course.track.size);
    }
    faceVelocity(body);
    glide(world, index);
  },

  rules(world) {
    const { state } = world;
    if (state.glideTicks > 0) state.glideTicks--;
    record(state);
    if (state.isStepping) takeRings(world);
  },

  isOver: ({ state }) => hasAllRings(state),

  // Sliders act through ticks, so any that leaves stock has to set the ticks going.
  startsAtOnce: (tuning) => !isExperiment(STOCK_EXPERIMENT, tuning),

  report({ state }) {
    const { x, y } = state.cars[0].at;
    return { x, y, steps: state.step, held: state.isHeld, rings: ringsTaken(state) };
  },
};
