// Models of a person at the three smaller games: late, imprecise and on keys, like those that race.

import { Eyes } from '../../src/ai/players/eyes.ts';
import { Keys } from '../../src/ai/players/keys.ts';
import { rivalCommand } from '../../src/games/bumper/rules/rivals.ts';
import { closingSpeed } from '../../src/games/lanes/rules/road.ts';
import { vehicleIn } from '../../src/games/lanes/rules/traffic.ts';
import { HALF_LENGTH, speedOf } from '../../src/sim/car.ts';
import { brakeOf, command, IDLE, steerOf, throttleOf } from '../../src/sim/command.ts';
import { clamp } from '../../src/sim/maths.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { DT } from '../../src/sim/time.ts';

/** Ticks between looks. */
const GLANCE = 2;
/** Units a second at a pace of 1. */
const FLYING_SPEED = 190;
const DODGEM_SPEED = 130;
/** Seconds ahead that traffic is noticed, and the units more of clear road that are worth a press. */
const LANES_FORESIGHT = 2;
const LANE_WORTH = 30;

/**
 * `wish` turns the car as it was last seen, and the seconds for which each way has been pressed since,
 * into the keys that are wanted: right and up.
 */
function byKeys(skill, seed, wish) {
  const eyes = new Eyes(skill, createGenerator(seed));
  const keys = [new Keys(skill.shortestPress), new Keys(skill.shortestPress)];
  const unseen = Array(skill.delay).fill(IDLE);
  const held = (of) => skill.anticipation * DT * unseen.reduce((sum, each) => sum + of(each), 0);
  return (world, car) => {
    const { tick, cars } = world.state;
    if (tick % GLANCE === 0) {
      const seen = eyes.see(cars[car], GLANCE);
      const seconds = skill.anticipation * skill.delay * DT;
      seen.x += seen.vx * seconds;
      seen.y += seen.vy * seconds;
      const wanted = wish(world, seen, held(steerOf), held(throttleOf) - held(brakeOf));
      for (const [axis, pair] of keys.entries()) pair.want(wanted[axis], tick);
    }
    unseen.shift();
    unseen.push(command(keys[0].value, keys[1].value, -keys[1].value));
    return unseen.at(-1);
  };
}

const beyond = (value, least) => (Math.abs(value) > least ? Math.sign(value) : 0);

/** Keeps to the middle of the oval's road. */
function newtona(skill, seed, { pace }) {
  const speed = pace * FLYING_SPEED;
  return byKeys(skill, seed, ({ tuning }, seen, right, up) => {
    const [vx, vy] = [seen.vx + right * tuning.thrust, seen.vy - up * tuning.thrust];
    const [east, south] = [seen.x + vx / 2 - 450, seen.y + vy / 2 - 320];
    const out = east - clamp(east, -130, 130);
    const radius = Math.sqrt(out * out + south * south);
    return [
      beyond((south * speed + out * (200 - radius)) / radius - vx, 8),
      beyond(vy - (south * (200 - radius) - out * speed) / radius, 8),
    ];
  });
}

/** Makes for the nearest coin and round the hazards, as the game's own cars do. It never dashes. */
function bumper(skill, seed, { pace }) {
  return byKeys(skill, seed, ({ state, course, tuning }, seen, right) => {
    seen.heading += right * tuning.steerRate;
    const wanted = rivalCommand({ state: { ...state, cars: [seen] }, course }, 0);
    const isOnCourse = throttleOf(wanted) > 0.2;
    return [
      beyond(steerOf(wanted), 0.6),
      Number(isOnCourse && speedOf(seen) < pace * DODGEM_SPEED),
    ];
  });
}

/** Decides on one press at a time, which comes after a reaction that is now and then a slow one. */
function lanes(skill, seed) {
  const generator = createGenerator(seed);
  let [way, due] = [1, 0];
  return ({ state }, car) => {
    if (way !== 0) {
      if (state.tick < due) return IDLE;
      const pressed = command(way, 0, 0);
      way = 0;
      return pressed;
    }
    const { lane } = state.cars[car];
    const ahead = state.traffic.filter(({ tail }) => tail > state.place + HALF_LENGTH);
    const rooms = [0, 1, 2].map((each) => {
      const tails = ahead.filter((vehicle) => vehicle.lane === each).map(({ tail }) => tail);
      const seen = Math.min(state.place + closingSpeed(state) * LANES_FORESIGHT, ...tails);
      return seen - LANE_WORTH * Math.abs(each - lane);
    });
    const step = Math.sign(rooms.indexOf(Math.max(...rooms)) - lane);
    const isWorthIt = step !== 0 && rooms[lane + step] > rooms[lane] - 2 * LANE_WORTH;
    if (!isWorthIt || vehicleIn(state, lane + step, closingSpeed(state) * 0.3) >= 0) return IDLE;
    const luck = random(generator);
    way = step;
    due = state.tick + skill.delay * (1.5 - skill.anticipation + 3 * luck * luck * luck);
    return IDLE;
  };
}

/** By the id of their game. */
export const GAME_PLAYERS = { newtona, bumper, lanes };
