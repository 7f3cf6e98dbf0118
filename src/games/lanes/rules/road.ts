import type { Car } from '../../../sim/car.ts';
import type { Size } from '../../../sim/geometry.ts';
import { clamp } from '../../../sim/maths.ts';
import type { State } from '../../../sim/world.ts';

export const LANES = 3;
export const LANE_WIDTH = 22;
export const UNITS_PER_METRE = 5.6;
/** Units a second in one km/h. */
export const KMH = UNITS_PER_METRE / 3.6;
/** Units a second. All traffic keeps this speed, so a gap that is laid out stays open. */
export const CRUISE = 70 * KMH;

/** Each kind of vehicle's length in units. */
export const VEHICLE_LENGTHS = { hatchback: 21, pickup: 26, camper: 28, bus: 50, lorry: 62 };

/** Places along the road are units in the traffic's own frame, in which it stands still. */
export interface Vehicle {
  /** Its index in `VEHICLE_LENGTHS`. */
  kind: number;
  lane: number;
  tail: number;
  nose: number;
  /** The lane in which it is first seen; it has left it by the time the player reaches `settled`. */
  fromLane: number;
  settled: number;
  /** From 0 to 1: chooses its colour. */
  paint: number;
}

interface LaneCar extends Car {
  lane: number;
  /** The x towards which the body is gliding. */
  goalX: number;
}

export interface LanesState extends State<LaneCar> {
  /** Units along the road, and units a second. */
  travelled: number;
  speed: number;
  /** The player's place in the traffic's frame. */
  place: number;
  /** A ring, in order of tails: the nth vehicle of the run is at n modulo its length. */
  traffic: Vehicle[];
  /** How many vehicles have been laid out, and how many of those are behind the player. */
  laid: number;
  overtaken: number;
  /** Where the last row that was laid out ends, and its open lanes as bits. */
  rowEnd: number;
  rowOpen: number;
  closeCalls: number;
  crashed: boolean;
  /** When the crash came, and the index in `traffic` of what was hit. */
  crashTick: number;
  struck: number;
}

/** Units a second at which the traffic comes closer. */
export function closingSpeed({ speed }: LanesState): number {
  return speed - CRUISE;
}

export function metresOf({ travelled }: LanesState): number {
  return travelled / UNITS_PER_METRE;
}

/** The road runs north up the middle of any ground. */
export function laneX({ w }: Size, lane: number): number {
  return clamp(w / 2 + (lane - 1) * LANE_WIDTH, 0, w);
}

/** The player stays here, in the south but clear of the replay bar, and the road moves. */
export function playerY({ h }: Size): number {
  return 0.87 * h;
}
