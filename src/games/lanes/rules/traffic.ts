import { HALF_LENGTH } from '../../../sim/car.ts';
import { pick, random, randomBetween } from '../../../sim/random.ts';
import { DT } from '../../../sim/time.ts';
import {
  CRUISE,
  closingSpeed,
  KMH,
  LANES,
  type LanesState,
  metresOf,
  VEHICLE_LENGTHS,
  type Vehicle,
} from './road.ts';
import type { LanesTuning } from './tuning.ts';

/** Units ahead to which traffic is laid out. */
export const SIGHT = 1300;
export const RING_SIZE = 32;
export const ALL_LANES = 0b111;
/** Vehicles that stay in the ring after they are passed, since they can still be seen. */
const KEPT_BEHIND = 6;

/** Seconds: to the first traffic, and allowed for each press. */
const HEAD_START = 3.2;
const PRESS_TIME = 0.26;
/** Metres after which the spare time in a gap has halved. */
const ROOM_HALVED_AT = 2000;
/** The most units by which the second vehicle of a row is ahead of the first. */
const STAGGER = 22;
/** The share of lone vehicles that change lane, and the seconds ahead by which they have. */
const MERGING = 0.4;
const MERGE_NOTICE = 0.9;

const LENGTHS = Object.values(VEHICLE_LENGTHS);
/** A kind that is listed twice is twice as common. */
const KINDS = [0, 0, 0, 0, 1, 1, 2, 2, 3, 4];

export function createVehicle(): Vehicle {
  return { kind: 0, lane: 0, tail: 0, nose: 0, fromLane: 0, settled: 0, paint: 0 };
}

/** One tick of the road: more speed, more distance, and more traffic on the horizon. */
export function advanceRoad(state: LanesState, tuning: LanesTuning): void {
  // The tuning can change until the first tick, so nothing is taken from it any sooner.
  const speed = state.speed === 0 ? tuning.startSpeed * KMH : state.speed;
  state.speed = Math.min(speed + tuning.pickUp * KMH * DT, tuning.topSpeed * KMH);
  state.travelled += state.speed * DT;
  state.place += closingSpeed(state) * DT;
  while (state.rowEnd < state.place + SIGHT && hasRoomForRow(state)) layRow(state, tuning);
  while (state.traffic[state.overtaken % RING_SIZE].nose <= state.place - HALF_LENGTH) {
    state.overtaken++;
  }
}

/** The index in `traffic` of what the car touches in a lane, or would `reach` units on; else −1. */
export function vehicleIn(state: LanesState, lane: number, reach = 0): number {
  for (let serial = state.overtaken; serial < state.laid; serial++) {
    const vehicle = state.traffic[serial % RING_SIZE];
    if (vehicle.tail >= state.place + HALF_LENGTH + reach) break;
    if (vehicle.lane === lane && vehicle.nose > state.place - HALF_LENGTH) {
      return serial % RING_SIZE;
    }
  }
  return -1;
}

function hasRoomForRow({ laid, overtaken }: LanesState): boolean {
  return laid + 2 <= overtaken - KEPT_BEHIND + RING_SIZE;
}

/**
 * A row blocks one lane or two. The clear road before it lasts long enough for the presses that
 * it takes from any open lane of the row before, so no choice of gap is a dead end.
 */
function layRow(state: LanesState, tuning: LanesTuning): void {
  const isDouble = random(state) < tuning.density;
  let lane = Math.floor(random(state) * LANES);
  const openWith = isDouble ? onlyLane : allBut;
  // A repeat of the last row would ask for nothing.
  if (openWith(lane) === state.rowOpen) lane = (lane + (random(state) < 0.5 ? 1 : 2)) % LANES;
  const open = openWith(lane);

  const spare = (tuning.room * ROOM_HALVED_AT) / (ROOM_HALVED_AT + metresOf(state));
  const needed = PRESS_TIME * Math.max(1, pressesBetween(state.rowOpen, open));
  const seconds = state.laid === 0 ? HEAD_START : needed + spare * randomBetween(state, 0.4, 1.2);
  const clearFrom = state.rowEnd + HALF_LENGTH;
  const fastest = Math.min(
    closingSpeedAt(state, tuning, clearFrom) + tuning.pickUp * KMH * seconds,
    tuning.topSpeed * KMH - CRUISE,
  );
  const tail = clearFrom + fastest * seconds + HALF_LENGTH;
  state.rowOpen = open;

  if (isDouble) {
    const side = random(state) < 0.5 ? 1 : 2;
    layVehicle(state, (lane + side) % LANES, tail);
    layVehicle(state, (lane + LANES - side) % LANES, tail + random(state) * STAGGER);
    return;
  }
  const vehicle = layVehicle(state, lane, tail);
  if (random(state) >= MERGING) return;
  vehicle.fromLane = lane !== 1 ? 1 : random(state) < 0.5 ? 0 : 2;
  vehicle.settled = tail - HALF_LENGTH - fastest * MERGE_NOTICE;
}

function layVehicle(state: LanesState, lane: number, tail: number): Vehicle {
  const vehicle = state.traffic[state.laid++ % RING_SIZE];
  vehicle.kind = pick(state, KINDS);
  vehicle.lane = vehicle.fromLane = lane;
  vehicle.tail = tail;
  vehicle.nose = tail + LENGTHS[vehicle.kind];
  vehicle.settled = 0;
  vehicle.paint = random(state);
  state.rowEnd = Math.max(state.rowEnd, vehicle.nose);
  return vehicle;
}

function onlyLane(lane: number): number {
  return 1 << lane;
}

function allBut(lane: number): number {
  return ALL_LANES ^ onlyLane(lane);
}

/** From the worst of one set of lanes to the nearest of another. */
function pressesBetween(from: number, to: number): number {
  let presses = 0;
  for (let near = to; from & ~near; near |= (near << 1) | (near >> 1)) presses++;
  return presses;
}

/** What the closing speed will be at a place ahead, were there no top speed. */
function closingSpeedAt(state: LanesState, { pickUp }: LanesTuning, place: number): number {
  const now = closingSpeed(state);
  return Math.sqrt(now * now + 2 * pickUp * KMH * Math.max(0, place - state.place));
}
