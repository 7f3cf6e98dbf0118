import highway from '../../../../assets/grounds/highway.json';
import presets from '../../../../assets/presets/lanes.json';
import { HALF_WIDTH } from '../../../sim/car.ts';
import { steerOf } from '../../../sim/command.ts';
import { clamp } from '../../../sim/maths.ts';
import type { Mode } from '../../../sim/mode.ts';
import { DT } from '../../../sim/time.ts';
import type { Track } from '../../../sim/track.ts';
import type { World } from '../../../sim/world.ts';
import { closingSpeed, LANES, type LanesState, laneX, metresOf, playerY } from './road.ts';
import { ALL_LANES, advanceRoad, createVehicle, RING_SIZE, vehicleIn } from './traffic.ts';
import { type LanesTuning, parameters } from './tuning.ts';

declare module '../../../sim/events.ts' {
  interface EventValues {
    crash: 'nothing';
    dodge: 'nothing';
  }
}

const NORTH = -Math.PI / 2;
/** In rad/s: the damped spring that takes the body across a lane in about 0.1 s. */
const GLIDE = 48;
/** Seconds from a crash within which leaving the lane is a close call. */
const CLOSE_CALL = 0.15;

/** Ends the run if the car's lane is taken, wherever its body has got to. */
function checkForCrash({ state, events }: World<LanesState, LanesTuning>, index: number): void {
  const car = state.cars[index];
  const struck = vehicleIn(state, car.lane);
  if (struck < 0) return;
  state.crashed = true;
  state.crashTick = state.tick;
  state.struck = struck;
  // A car that turned into a vehicle's side stops against it.
  car.goalX = clamp(car.x, car.goalX - 2 * HALF_WIDTH, car.goalX + 2 * HALF_WIDTH);
  events.add('crash', index, car, 0);
}

/** Lanes: three lanes of ever faster traffic, one lane a press, for as far as you can. */
export const lanes: Mode<LanesState, LanesTuning> = {
  id: 'lanes',
  title: 'Lanes',
  ground: { revision: 'highway@1', track: highway as Track },
  players: 1,
  isSeeded: true,
  score: { label: 'Distance', unit: 'm', of: ({ state }) => Math.floor(metresOf(state)) },

  begin(state, { track: { size } }) {
    const x = laneX(size, 1);
    const start = { x, y: playerY(size), heading: NORTH, vx: 0, vy: 0, lane: 1, goalX: x };
    return {
      ...state,
      cars: state.cars.map((car) => ({ ...car, ...start })),
      travelled: 0,
      speed: 0,
      place: 0,
      traffic: Array.from({ length: RING_SIZE }, createVehicle),
      laid: 0,
      overtaken: 0,
      rowEnd: 0,
      rowOpen: ALL_LANES,
      closeCalls: 0,
      crashed: false,
      crashTick: 0,
      struck: 0,
    };
  },

  vehicles: [
    {
      id: 'lanes',
      title: 'Lanes',
      parameters,
      presets,
      presetLabel: 'Traffic',
      motion({ state, course, events }, index, command) {
        const car = state.cars[index];
        const lane = clamp(car.lane + Math.sign(steerOf(command)), 0, LANES - 1);
        if (lane !== car.lane && !state.crashed) {
          const reach = closingSpeed(state) * CLOSE_CALL;
          if (vehicleIn(state, car.lane, reach) >= 0 && vehicleIn(state, lane, reach) < 0) {
            state.closeCalls++;
            events.add('dodge', index, car, 0);
          }
          car.lane = lane;
          car.goalX = laneX(course.track.size, lane);
        }
        car.vx += (GLIDE * (car.goalX - car.x) - 1.6 * car.vx) * GLIDE * DT;
      },
    },
  ],

  boundary({ state, course }, index) {
    const car = state.cars[index];
    car.x = clamp(car.x + car.vx * DT, 0, course.track.size.w);
  },

  rules(world) {
    const { state } = world;
    if (state.crashed) return;
    advanceRoad(state, world.tuning);
    for (let index = 0; index < state.cars.length; index++) checkForCrash(world, index);
    // The car keeps its place on the ground, but its velocity is the one over the road.
    for (const car of state.cars) car.vy = state.crashed ? 0 : -state.speed;
  },

  isOver: ({ state }) => state.crashed,

  report: ({ state }) => ({
    crashed: state.crashed,
    lane: state.cars[0].lane,
    distance: metresOf(state),
    overtaken: state.overtaken,
    closeCalls: state.closeCalls,
  }),
};
