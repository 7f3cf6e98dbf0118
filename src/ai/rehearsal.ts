import { BODY_RADIUS, type Car } from '../sim/car.ts';
import { passesBeside, segmentEntry } from '../sim/geometry.ts';
import { Direction } from '../sim/maths.ts';
import { depthInWalls } from '../track/wall-depth.ts';
import type { Line } from './line.ts';
import { OVERSHOOT } from './navigator.ts';
import { type Intent, Pursuit, type Situation } from './pursuit.ts';
import type { Traffic } from './traffic.ts';

/** Seconds that a driver thinks ahead. */
const HORIZON = 1.4;
/** Units between checks for walls; less than the body's length. */
const PROBE_STEP = 16;

// Everything is priced in units of road gained or lost.
const WALL_COST = 1.2;
const HIT_COST = 1.5;
const RUN_OFF_COST = 0.35;
const TRAFFIC_COST = 1.2;
const CLIPPED_GATE_COST = 90;
const MISSED_GATE_COST = 300;
/** The share of a miss that is forgiven at the very end of a rehearsal. */
const MISS_DISCOUNT = 0.7;
/** Seconds for which the last speed is counted on, and the price of each unit over the limit. */
const CARRY = 0.8;
const OVERSPEED_COST = 1.3;
/** Seconds for which its last drift across the road goes on, and the price of each unit that leaves it. */
const STRAYING = 0.3;
const ASTRAY_COST = 2;

const from = new Direction();
const probe = new Direction();

/** Drives an intent in the driver's head, to see what would come of it. */
export class Rehearsal {
  /** What the last intent lost to walls, cars and gates. */
  trouble = 0;
  /** Whether it missed a gate, or all but missed one. */
  missesGate = false;
  /** Units to the right of the line at which it was first held up by a car, if it was. */
  heldUpAt: number | undefined;
  private readonly pursuit = new Pursuit();
  /** Whether the next gate has been entered, though so far only at its edge. */
  private clipped = false;

  /** The road gained, less the trouble met. Gives up once that is over `tolerance`. */
  score(
    car: Car,
    intent: Intent,
    situation: Situation,
    traffic: Traffic,
    wallMargin: number,
    tolerance: number,
  ): number {
    const { pursuit } = this;
    const { navigator, period, limits } = situation;
    const { line } = navigator;
    const steps = Math.round(HORIZON / period);
    pursuit.begin(car, navigator);
    traffic.riskAt(0, pursuit);
    this.trouble = 0;
    this.heldUpAt = undefined;
    this.clipped = this.missesGate = false;
    for (let step = 1; step <= steps; step++) {
      from.x = pursuit.x;
      from.y = pursuit.y;
      pursuit.steerFor(intent, situation);
      if (pursuit.isHeldUp) this.heldUpAt ??= asideOf(pursuit, line);
      pursuit.advance(situation);
      this.trouble += TRAFFIC_COST * traffic.riskAt(step, pursuit);
      this.meetWalls(situation, wallMargin);
      this.meetRunOff(situation);
      this.meetGate(situation, step / steps);
      if (this.trouble > tolerance) return -Infinity;
      if (situation.isDashing && pursuit.leg > navigator.leg) {
        return pursuit.travelled + pursuit.speed * ((steps - step) * period + CARRY) - this.trouble;
      }
    }
    const { point, vx, vy } = pursuit;
    const onward = vx * line.alongX[point] + vy * line.alongY[point];
    const excess = Math.max(0, pursuit.speed - limits[point]);
    const carried = CARRY * Math.min(onward, limits[point]);
    const drift = vy * line.alongX[point] - vx * line.alongY[point];
    const aside = asideOf(pursuit, line) + STRAYING * drift;
    const astray = Math.max(0, aside - line.roomRight[point], -aside - line.roomLeft[point]);
    const debts = OVERSPEED_COST * excess + ASTRAY_COST * astray;
    return pursuit.travelled + carried - debts - this.trouble;
  }

  private meetGate({ navigator: { line } }: Situation, lateness: number): void {
    const { pursuit } = this;
    const { leg, point } = pursuit;
    if (leg >= line.gates.length) return;
    if (!passesBeside(line.gates[leg], from, pursuit)) {
      if (segmentEntry(line.cores[leg], from, pursuit, 0) >= 0) {
        pursuit.leg++;
        this.clipped = false;
        return;
      }
      this.clipped ||= segmentEntry(line.gates[leg], from, pursuit, 0) >= 0;
    }
    if (point < line.anchors[leg] + OVERSHOOT) return;
    const aside = asideOf(pursuit, line);
    this.missesGate = true;
    // A small error at a far gate can still be steered out; braking for it now would be a waste.
    this.trouble += this.clipped
      ? CLIPPED_GATE_COST * (1 - 0.9 * lateness)
      : (MISSED_GATE_COST + 5 * Math.abs(aside)) * (1 - MISS_DISCOUNT * lateness);
    pursuit.leg++;
    this.clipped = false;
  }

  /** Beside a road, any surface but the line's own is run-off. Drag alone would not stop a driver cutting it. */
  private meetRunOff({ course, navigator, period }: Situation): void {
    const { surface, point, speed } = this.pursuit;
    if (surface && course.track.layout && surface.kind !== navigator.line.surfaces[point]?.kind)
      this.trouble += RUN_OFF_COST * speed * period;
  }

  private meetWalls({ course, period }: Situation, wallMargin: number): void {
    const { pursuit } = this;
    const run = pursuit.speed * period;
    const probes = Math.ceil(run / PROBE_STEP);
    for (let i = 1; i <= probes; i++) {
      probe.x = from.x + ((pursuit.x - from.x) * i) / probes;
      probe.y = from.y + ((pursuit.y - from.y) * i) / probes;
      const count = course.walls.facingAround(probe, Math.ceil(BODY_RADIUS + wallMargin));
      if (count === 0) continue;
      const depth = wallMargin + depthInWalls(course.walls, count, probe, pursuit.facing);
      if (depth <= 0) continue;
      const price = WALL_COST * Math.min(depth, 20) + (depth > wallMargin ? HIT_COST : 0);
      this.trouble += (price * run) / probes;
    }
  }
}

function asideOf({ x, y, point }: Pursuit, line: Line): number {
  return (y - line.y[point]) * line.alongX[point] - (x - line.x[point]) * line.alongY[point];
}
