import type { Car } from '../../sim/car.ts';
import { type Command, command } from '../../sim/command.ts';
import { gripAtSlip, type Handling } from '../../sim/handling.ts';
import { clamp } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import { SURFACES, type Surface } from '../../sim/track.ts';
import type { Dynamics } from './dynamics.ts';
import type { Aim, Motion } from './motion.ts';

/** The share of full lock that a bend may need; the rest is for corrections. */
const LOCK_SHARE = 0.95;
/** The sine of the slip angle at the limit. */
const LIMIT_SINE = 0.8;
/** The shares of the engine that turn the car at the limit, and of the brakes that slow it. */
const LIMIT_THRUST = 0.9;
const BRAKE_SHARE = 0.7;

/** A circular arc to the aim needs 2; less suits a car that slides, and cuts fewer corners. */
const ARC_GAIN = 1.6;
/** The share of the engine that is counted on to help the car round an arc. */
const ARC_THRUST = 0.15;
/** Per second; keeps the steering finite for tyres that have let go. */
const LEAST_PULL = 0.05;
/** The multiple of its range from a gate that a car may cover while it turns to face it. */
const HOMING_REACH = 1.5;
/** Radians. */
const MAX_SLIP = 1.4;

/** The Classic car: a nose that turns at a fixed rate, and tyres that pull its way round after it. */
export class ClassicDynamics implements Dynamics {
  readonly decisionTicks: number;
  readonly cruisingSpeed: number;
  readonly turnRate: number;
  readonly thrust: number;
  readonly reverseThrust: number;
  readonly turningRadius = 0;
  /** A slide sheds any speed that turns out to be too much. */
  readonly mostDaring = 1.8;
  /** Seconds between decisions. */
  private readonly period: number;
  /** Per second, on tarmac at the limit. */
  private readonly limitPull: number;
  /** Per second, on the surface and at the slip of the motion last steered. */
  private pull = 0;
  private drag = 0;

  constructor(private readonly tuning: Handling) {
    const { engine, drag } = tuning;
    // A tenth of a second for the stock car, and less for a more powerful one.
    this.decisionTicks = clamp(Math.round(180 / Math.sqrt(engine)), 6, 12);
    this.period = this.decisionTicks * DT;
    this.cruisingSpeed = Math.min(Math.sqrt(350 * engine), (0.9 * engine) / drag);
    this.turnRate = tuning.steerRate;
    this.thrust = engine;
    this.reverseThrust = engine * tuning.brakeRatio;
    this.limitPull = Math.max(gripAtSlip(LIMIT_SINE, tuning), 0.1) * tuning.gripRate;
  }

  cornerSpeed(bend: number, surface?: Surface): number {
    const pull = this.limitPull * gripOn(surface);
    // The tyres and the engine together must supply speed² × bend.
    const tyres = pull * LIMIT_SINE * Math.sqrt(1 - LIMIT_SINE * LIMIT_SINE);
    const thrust = this.usableThrust(pull + this.dragOn(surface)) * LIMIT_THRUST;
    const byGrip = (tyres + Math.sqrt(tyres * tyres + 4 * bend * thrust)) / (2 * bend);
    return Math.min(byGrip, (LOCK_SHARE * this.turnRate) / bend);
  }

  slowing(speed: number, bend: number, surface?: Surface): number {
    const pull = this.limitPull * gripOn(surface);
    const sine = Math.min(LIMIT_SINE, (speed * bend) / pull);
    const brakes = BRAKE_SHARE * this.reverseThrust * (1 - sine);
    return brakes + (this.dragOn(surface) + pull * sine * sine) * speed;
  }

  gathering(speed: number, bend: number, surface?: Surface): number {
    const pull = this.tuning.gripRate * gripOn(surface);
    const sine = Math.min(LIMIT_SINE, (speed * bend) / (pull + this.thrust / (speed + 1)));
    const losses = this.dragOn(surface) + pull * sine * sine;
    return this.thrust * Math.sqrt(1 - sine * sine) - losses * speed;
  }

  /** The slip angle tells how fast the tyres are bending the car's way. */
  turnOf({ slip, grip }: Car): number {
    return clamp(-slip * grip * this.tuning.gripRate, -this.turnRate, this.turnRate);
  }

  /** Pure pursuit, with the nose turned in by the slip that the arc needs. */
  steer(motion: Motion, { bearing, range }: Aim): void {
    const { tuning, period } = this;
    const { speed, slip, surface } = motion;
    this.pull = gripAtSlip(slip, tuning) * tuning.gripRate * gripOn(surface);
    this.drag = this.dragOn(surface);
    let turn = bearing;
    if (motion.forward > 0) {
      const offCourse = turn - slip;
      const thrust = this.usableThrust(this.pull + this.drag);
      const lag = 1 / (this.pull + LEAST_PULL + (ARC_THRUST * thrust) / (speed + 1)) + period;
      const gain = Math.max((ARC_GAIN * speed * lag) / range, 1 - speed / 200);
      const most = Math.max(MAX_SLIP, Math.abs(offCourse));
      turn = slip + clamp(offCourse * gain, -most, most);
    }
    motion.steer = clamp(turn / (this.turnRate * period), -1, 1);
  }

  closingSpeed({ slip }: Motion, { bearing, range }: Aim): number {
    // Rough seconds for the nose, and then the car's way, to come round.
    const turning = Math.abs(bearing - slip) * (1 / this.turnRate + 1 / (this.pull + 1)) + 1e-9;
    return (HOMING_REACH * range) / turning;
  }

  press(motion: Motion, aim: Aim): void {
    const { forward, sideways } = motion;
    const gain = ((aim.speed * aim.inFront) / aim.range - forward) / this.period;
    const scrub = (this.pull * sideways * sideways) / (motion.speed + 1);
    const push = Math.min(gain, aim.urge + scrub) + this.drag * forward;
    motion.pedal = clamp(push / (push > 0 ? this.thrust : this.reverseThrust + 1e-9), -1, 1);
  }

  /** The handling model over one whole period, in two halves about the middle heading. */
  advance(motion: Motion): void {
    const { period } = this;
    const { facing } = motion;
    const halfTurn = (motion.steer * this.turnRate * period) / 2;
    const squared = halfTurn * halfTurn;
    const cosine = 1 - squared * (1 / 2 - squared / 24);
    const sine = halfTurn * (1 - squared / 6);
    const fx = facing.x * cosine - facing.y * sine;
    const fy = facing.y * cosine + facing.x * sine;
    facing.x = fx * cosine - fy * sine;
    facing.y = fy * cosine + fx * sine;

    const push = motion.pedal * (motion.pedal > 0 ? this.thrust : this.reverseThrust);
    const slowed = this.drag * period;
    const gripped = (this.pull + this.drag) * period;
    const rolling = motion.vx * fx + motion.vy * fy;
    const forward = (rolling * (1 - slowed / 2) + push * period) / (1 + slowed / 2);
    const sideways = (motion.vy * fx - motion.vx * fy) / (1 + gripped * (1 + gripped * 0.56));
    const vx = fx * forward - fy * sideways;
    const vy = fy * forward + fx * sideways;
    motion.x += ((motion.vx + vx) * period) / 2;
    motion.y += ((motion.vy + vy) * period) / 2;
    motion.vx = vx;
    motion.vy = vy;
  }

  command({ steer, pedal }: Motion): Command {
    return command(steer, pedal, -pedal);
  }

  private dragOn(surface: Surface | undefined): number {
    return this.tuning.drag * (surface ? SURFACES[surface.kind].drag : 1);
  }

  /** Thrust beyond what the tyres and the air take away (`losses`, per second) only adds speed. */
  private usableThrust(losses: number): number {
    return Math.min(this.thrust, 60 * losses);
  }
}

function gripOn(surface: Surface | undefined): number {
  return surface ? SURFACES[surface.kind].grip : 1;
}
