import presets from '../../../../assets/presets/newtona.json';
import { speedOf } from '../../../sim/car.ts';
import { brakeOf, steerOf, throttleOf } from '../../../sim/command.ts';
import { passGates } from '../../../sim/gates.ts';
import { clamp } from '../../../sim/maths.ts';
import type { Mode } from '../../../sim/mode.ts';
import { DT } from '../../../sim/time.ts';
import type { Tuning } from '../../../sim/tuning.ts';
import type { World } from '../../../sim/world.ts';
import { type Craft, isFlying, type NewtonaState, totalTimeOf } from './craft.ts';
import { fly, makeRoom } from './flight.ts';
import { momentumRoundOval, OVAL } from './oval.ts';

declare module '../../../sim/events.ts' {
  interface EventValues {
    crash: 'nothing';
  }
}

export type NewtonaTuning = Tuning<'thrust'>;
export type NewtonaWorld = World<NewtonaState, NewtonaTuning>;

/** Newtona 500: ten weightless laps, on which only a push changes the velocity. */
export const newtona: Mode<NewtonaState, NewtonaTuning> = {
  id: 'newtona',
  title: 'Newtona 500',
  ground: { revision: 'oval@1', track: OVAL, secondStart: { x: 420, y: 550, heading: 0 } },
  players: 4,
  lapsAnyTrack: true,
  laps: 10,
  score: {
    label: 'Total time',
    unit: 's',
    of: ({ state }) => (state.cars[0].finishTime ? totalTimeOf(state, state.cars[0]) : undefined),
  },

  begin(state, { walls }) {
    const cars = state.cars.map((car): Craft => {
      makeRoom(car, walls);
      return { ...car, pushX: 0, pushY: 0, crashed: false, crashTime: 0, crashSpeed: 0 };
    });
    return { ...state, cars, waitTicks: 0 };
  },

  vehicles: [
    {
      id: 'newtona',
      title: 'Newtona 500',
      parameters: {
        thrust: {
          label: 'Thrust',
          unit: 'u/s²',
          help: 'Acceleration along each axis.',
          default: 120,
          min: 10,
          max: 1000,
          step: 1,
        },
      },
      presets,
      presetLabel: 'Thrusters',
      motion({ state, tunings }, index, command) {
        const tuning = tunings[index];
        const craft = state.cars[index];
        const gain = tuning.thrust * DT;
        const obeys = isFlying(craft);
        // Past the finish it brakes by itself. Subtracting from 0 keeps −0 out of the state.
        craft.pushX = obeys ? steerOf(command) : 0 - clamp(craft.vx / gain, -1, 1);
        craft.pushY = obeys
          ? brakeOf(command) - throttleOf(command)
          : 0 - clamp(craft.vy / gain, -1, 1);
        craft.vx += craft.pushX * gain;
        craft.vy += craft.pushY * gain;
      },
    },
  ],

  boundary({ state, paths, course }, index) {
    if (!state.cars[index].crashed) fly(state.cars[index], paths[index], course.walls);
  },

  rules(world) {
    const { state, paths, course } = world;
    if (state.waitTicks === state.tick && state.cars.every(isAtRest)) holdClock(state);
    for (let index = 0; index < state.cars.length; index++) {
      const craft = state.cars[index];
      if (craft.crashed) continue;
      // Gates across the whole road would fall in order to three clockwise circuits.
      const isWrongWay = course.track === OVAL && momentumRoundOval(craft) <= 0;
      if (isFlying(craft) && !isWrongWay) passGates(world, index);
      const { share } = paths[index].points[1];
      if (share < 1) meetWall(world, index, share);
    }
  },

  isOver: ({ state }) => !state.cars.some(isFlying),
  report: ({ state }) => ({ crashed: state.cars[0].crashed }),
};

function isAtRest({ vx, vy }: Craft): boolean {
  return vx === 0 && vy === 0;
}

function holdClock(state: NewtonaState): void {
  state.waitTicks++;
  for (const craft of state.cars) craft.lapStart = state.waitTicks * DT;
}

/** A craft that has finished, even earlier in this tick, only stops. */
function meetWall({ state, events }: NewtonaWorld, index: number, share: number): void {
  const craft = state.cars[index];
  if (isFlying(craft)) {
    craft.crashed = true;
    craft.crashTime = (state.tick + share) * DT;
    craft.crashSpeed = speedOf(craft);
    craft.wallHits++;
    events.add('crash', index, craft, 0);
  }
  craft.vx = craft.vy = craft.pushX = craft.pushY = 0;
}
