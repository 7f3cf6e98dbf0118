import { clamp } from '../../sim/maths.ts';
import {
  type Footing,
  LIMITER,
  type Rigging,
  ROLLING_RESISTANCE,
} from '../../sim/two-axle/rigging.ts';

/** The share of an axle's friction circle that the pedals get, and how far cornering eats into it. */
const PEDAL_SHARE = 0.96;
const AIDED_OVERLAP = 0.81;
/** The same for a driver who must keep within the circle by itself. */
const UNAIDED_SHARE = 0.88;

/** The forces on a two-axle car that is neither winding up nor unwinding a turn. All are in u/s². */
export class Balance {
  /** The radius of each axle's friction circle. */
  front = 0;
  rear = 0;
  /** What the engine gives, and what the air and the ground take. */
  drive = 0;
  drag = 0;
  /** The most that each axle can push or brake with, after `corner`. */
  frontRoom = 0;
  rearRoom = 0;
  private readonly share: number;
  private readonly overlap: number;

  constructor(private readonly rigging: Rigging) {
    const isAided = rigging.hasPedalAid && rigging.hasSteeringAid;
    this.share = isAided ? PEDAL_SHARE : UNAIDED_SHARE;
    this.overlap = isAided ? AIDED_OVERLAP : 1;
  }

  load(speed: number, loadShift: number, footing: Footing): void {
    const { rigging } = this;
    const { frontWeight } = rigging.chassis;
    const weight = 1 + rigging.downforce * speed * speed;
    this.front = footing.grip * rigging.frontGrip * (frontWeight * weight + loadShift);
    this.rear = footing.grip * rigging.rearGrip * ((1 - frontWeight) * weight - loadShift);
    const revs = speed / rigging.topSpeed;
    this.drive =
      rigging.thrust * (1 - rigging.chassis.thrustFade * revs) * clamp((1 - revs) / LIMITER, 0, 1);
    this.drag = ROLLING_RESISTANCE + (footing.drag + rigging.drag * speed) * speed;
  }

  /** Takes each axle's cornering force out of its circle. */
  corner(frontForce: number, rearForce: number): void {
    const { front, rear, share, overlap } = this;
    const frontLeft = front * front - overlap * frontForce * frontForce;
    const rearLeft = rear * rear - overlap * rearForce * rearForce;
    this.frontRoom = share * Math.sqrt(Math.max(frontLeft, 0.04 * front * front));
    this.rearRoom = share * Math.sqrt(Math.max(rearLeft, 0.04 * rear * rear));
  }

  /** What the tyres give of a push that is shared between the axles. */
  given(push: number, frontShare: number): number {
    const front = Math.min(push * frontShare, this.frontRoom);
    return front + Math.min(push * (1 - frontShare), this.rearRoom);
  }

  /** The greatest such push that overwhelms neither axle. */
  most(frontShare: number): number {
    return Math.min(this.frontRoom / frontShare, this.rearRoom / (1 - frontShare));
  }

  /** The load that moves to the front axle under a push. */
  shiftUnder(push: number): number {
    const { grip, loadTransfer } = this.rigging.chassis;
    return (-push / grip) * loadTransfer;
  }
}

/** The share of their peak that tyres give at a multiple of the peak's slip; signed. */
export function gripAt(slipped: number): number {
  const size = clamp(slipped, -1, 1);
  return size * (2 - Math.abs(size));
}

/** The same, backwards. */
export function slipFor(used: number): number {
  const slipped = 1 - Math.sqrt(Math.max(0, 1 - Math.abs(used)));
  return used < 0 ? -slipped : slipped;
}
