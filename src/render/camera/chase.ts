import type { Car, Pose } from '../../sim/car.ts';
import { clamp, length, lerp, wrapAngle } from '../../sim/maths.ts';
import { closingShare } from '../kit/smoothing.ts';
import { preferences } from '../preferences.ts';
import { type Framing, NORTH } from './framing.ts';

export interface ChaseStyle {
  /** Units behind and above the car. */
  distance: number;
  height: number;
  /** How far the camera turns from the heading (0) towards the direction of travel (1). */
  drift: number;
  /** How quickly it catches up, in 1/s. */
  stiffness: number;
  /** In rad/s. */
  maxTurnRate: number;
  /** It looks north whichever way the car faces. */
  isNorthUp?: boolean;
  /** It centres on a point up to this many units along the car's velocity, not on the horizon. */
  lead?: number;
  /** A north-south line, and how far the camera keeps from the car (0) towards it (1). */
  rail?: { x: number; pull: number };
}

export const DEFAULT_CHASE: ChaseStyle = {
  distance: 66,
  height: 37,
  drift: 0.45,
  stiffness: 9,
  maxTurnRate: 4,
};

/** For a car that holds a slide: it looks along the car's way, and so sees the car from the side. */
export const SLIDING_CHASE: ChaseStyle = { ...DEFAULT_CHASE, drift: 0.75 };

/** Units a second below which the direction of travel counts for little. */
const CRAWL = 50;
/** Units a second at which the lens has widened half as much as it ever will. */
const BRISK = 260;
const RUSH_RATE = 3;
/** Tangents of half the field of view: up and down at rest, and the least from side to side. */
const SPREAD = 0.52;
const MIN_SIDE_SPREAD = 0.46;
const RUSH_WIDENING = 0.3;
/** The horizon's place, from the centre of the picture (0) to its top (1). */
const HORIZON = 0.52;
/** Radians that the car stays below the centre, however tall the picture. */
const MIN_DROP = 0.08;
const SETTLED = 1e-3;

/** Only its direction and lens lag. Its place is tied to the car, so nothing can shake it off. */
export class ChaseCamera {
  yaw = NORTH;
  isSettled = true;
  /** The sense of speed, from 0 towards 1. */
  private rush = 0;
  /** Units from the car to the point that it leads to. */
  private readonly lead = { x: 0, y: 0 };

  /** With infinite `seconds` it arrives at once. */
  follow(pose: Pose, { vx, vy }: Car, style: ChaseStyle, seconds: number): void {
    const forward = vx * Math.cos(pose.heading) + vy * Math.sin(pose.heading);
    const sideways = vy * Math.cos(pose.heading) - vx * Math.sin(pose.heading);
    // Reversing counts as going forwards, or the camera would swing round the car.
    const slide = Math.atan2(sideways, Math.abs(forward) + CRAWL);
    const wanted = style.isNorthUp ? NORTH : pose.heading + style.drift * slide;
    const error = wrapAngle(wanted - this.yaw);
    const limit = style.maxTurnRate * seconds;
    const turn = clamp(error * closingShare(style.stiffness, seconds), -limit, limit);
    this.yaw += turn;

    const speed = length(vx, vy);
    const rush = preferences.isCalm ? 0 : speed / (speed + BRISK);
    this.rush += (rush - this.rush) * closingShare(RUSH_RATE, seconds);
    this.isSettled = Math.abs(error - turn) < SETTLED && Math.abs(rush - this.rush) < SETTLED;

    const { lead } = this;
    const reach = (style.lead ?? 0) / (speed + BRISK);
    lead.x += (vx * reach - lead.x) * closingShare(style.stiffness, seconds);
    lead.y += (vy * reach - lead.y) * closingShare(style.stiffness, seconds);
    this.isSettled &&= length(vx * reach - lead.x, vy * reach - lead.y) < SETTLED;
  }

  frame(pose: Pose, style: ChaseStyle, aspect: number, target: Framing): void {
    const spread = Math.max(SPREAD, MIN_SIDE_SPREAD / aspect) * (1 + RUSH_WIDENING * this.rush);
    const pitchToCar = Math.atan2(style.height, style.distance);
    const raised = clamp(Math.atan(HORIZON * spread), pitchToCar - 0.25, pitchToCar - MIN_DROP);
    const pitch = style.lead === undefined ? raised : pitchToCar;
    const { cameraDistance } = preferences;
    const ahead = cameraDistance * (style.height / Math.tan(pitch) - style.distance);
    const x = style.rail ? lerp(pose.x, style.rail.x, style.rail.pull) : pose.x;
    target.x = x + Math.cos(this.yaw) * ahead + this.lead.x;
    target.y = pose.y + Math.sin(this.yaw) * ahead + this.lead.y;
    target.yaw = this.yaw;
    target.pitch = pitch;
    target.distance = (cameraDistance * style.height) / Math.sin(pitch);
    target.spread = spread;
  }
}
