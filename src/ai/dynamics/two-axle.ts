import { type Car, speedOf } from '../../sim/car.ts';
import { type Command, command } from '../../sim/command.ts';
import { clamp, lerp } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import type { Surface } from '../../sim/track.ts';
import { agilityOf } from '../../sim/two-axle/agility.ts';
import { type Footing, REVERSE_SHARE, type Rigging } from '../../sim/two-axle/rigging.ts';
import {
  SLIDE_BUILDS,
  SLIDE_FADES,
  SLIDE_FROM,
  SLIDE_LIFTS,
  SLIDE_REVERSES,
  SLIDE_SPEED_FROM,
  SLIDE_SPEED_FULL,
  SLIDE_SPIN,
} from '../../sim/two-axle/slide.ts';
import { Balance, gripAt, slipFor } from './balance.ts';
import type { Dynamics } from './dynamics.ts';
import type { Aim, Motion } from './motion.ts';

const DECISION_TICKS = 10;
const PERIOD = DECISION_TICKS * DT;

/** The shares of its grip, and of its brakes, that a driver plans on; the rest is for corrections. */
const GRIP_SHARE = 0.95;
const UNAIDED_GRIP_SHARE = 0.78;
const BRAKE_SHARE = 0.95;
/** Seconds by which the car's way lags behind the steering. */
const LAG = 0.05;
/** The share of the way to its settled value that the tail's slip goes in a period. */
const SETTLING = 0.55;
/** Units a second: for turning round, and below which the tyres barely slip. */
const SHUNTING = 45;

/** The most steering times throttle, where the aid makes a slide of it. A deeper one scrubs off speed. */
const DEEPEST_SLIDE = 0.64;
/** The same for a driver who saves speed, in a slow bend and a fast one, where it is slow to come back. */
const SLOW_BEND = { speed: 200, slide: 0.67 };
const FAST_BEND = { speed: 270, slide: 0.54 };

/** Radians from the nose beyond which an aim is straight behind. */
const ASTERN = 2.5;

/** Without the aid: steering for each share of the grip's turn rate too many, and each radian of slide. */
const YAW_GAIN = 0.8;
const CATCH_GAIN = 8;

/** A two-axle car, taken as a point whose front tyres answer at once and whose tail follows. */
export class TwoAxleDynamics implements Dynamics {
  readonly decisionTicks = DECISION_TICKS;
  readonly cruisingSpeed: number;
  readonly turnRate: number;
  readonly thrust: number;
  readonly reverseThrust: number;
  readonly turningRadius: number;
  /** Its tyres cannot both turn it and shed speed that turns out to be too much. */
  readonly mostDaring = 1;
  private readonly balance: Balance;
  private readonly frontWeight: number;
  /** The share of the ground's grip that it plans to corner with. */
  private readonly cornering: number;
  private readonly isAided: boolean;
  /** For the motion last steered: its ground, its tail's slip, and the band that the aid keeps that in. */
  private footing: Footing;
  private tail = 0;
  private leastSlip = 0;
  private mostSlip = 0;
  /** The share of the tail's cornering force that a held slide spins away with no steering; signed as the slide. */
  private spin = 0;

  constructor(private readonly rigging: Rigging) {
    const { chassis, frontGrip, rearGrip, hasSteeringAid } = rigging;
    ({ turnRate: this.turnRate, thrust: this.thrust } = agilityOf(rigging));
    this.cruisingSpeed = Math.min(Math.sqrt(350 * this.thrust), 0.9 * rigging.topSpeed);
    this.reverseThrust = REVERSE_SHARE * rigging.thrust;
    this.turningRadius = chassis.turningRadius;
    this.balance = new Balance(rigging);
    this.frontWeight = chassis.frontWeight;
    this.cornering =
      Math.min(frontGrip, rearGrip) * (hasSteeringAid ? GRIP_SHARE : UNAIDED_GRIP_SHARE);
    this.isAided = hasSteeringAid && rigging.hasPedalAid;
    this.footing = rigging.footings.tarmac;
  }

  cornerSpeed(bend: number, surface?: Surface): number {
    const { rigging } = this;
    const grip = this.cornering * rigging.footingOn(surface).grip;
    const unmet = Math.min(bend, 1 / this.turningRadius) - grip * rigging.downforce;
    return unmet > 0 ? Math.sqrt(grip / unmet) : Infinity;
  }

  slowing(speed: number, bend: number, surface?: Surface): number {
    const { balance, rigging } = this;
    const footing = rigging.footingOn(surface);
    const { brakes } = rigging.chassis;
    const scrub = this.settle(speed, bend, -0.6 * Math.min(brakes, footing.grip), footing);
    const used = (speed * speed * bend) / (balance.front + balance.rear);
    const braking =
      this.usable(brakes, rigging.brakeBias) * Math.sqrt(Math.max(0, 1 - used * used));
    return BRAKE_SHARE * braking + balance.drag + scrub;
  }

  gathering(speed: number, bend: number, surface?: Surface): number {
    const { balance, rigging } = this;
    const footing = rigging.footingOn(surface);
    const scrub = this.settle(speed, bend, 0.5 * Math.min(rigging.thrust, footing.grip), footing);
    return this.usable(balance.drive, rigging.driveSplit) - balance.drag - scrub;
  }

  turnOf(car: Car): number {
    const { rigging } = this;
    const speed = speedOf(car) + 1;
    const grip = car.grip * rigging.footings.tarmac.grip * (1 + rigging.downforce * speed * speed);
    return clamp(car.yawRate, -grip / speed, grip / speed);
  }

  steer(motion: Motion, aim: Aim): void {
    const { balance, frontWeight } = this;
    const { speed, slip } = motion;
    const footing = this.rigging.footingOn(motion.surface);
    this.footing = footing;
    balance.load(speed, motion.loadShift, footing);
    this.findBand(motion);
    this.tail = (motion.yawRate * this.rigging.rearArm) / (speed + SHUNTING / 3) - slip;
    if (Math.abs(aim.bearing) > ASTERN && motion.wheel !== 0) {
      // Either way round will do, and a driver that kept choosing the shorter would never turn.
      motion.steer = Math.sign(motion.wheel);
      return;
    }
    if (motion.forward < 0) {
      // In reverse, the opposite lock swings the nose towards the aim.
      motion.steer = clamp(-3 * aim.bearing, -1, 1);
      return;
    }
    const turning = motion.wheel * balance.front + this.tailForce(this.tail, motion.wheel);
    const lagging = speed > SHUNTING ? (LAG * turning) / speed : 0;
    const offCourse = clamp(aim.bearing - slip - lagging, -1.5, 1.5);
    const sine = offCourse * (1 - (offCourse * offCourse) / 6.7);
    const isBehind = aim.inFront < 0 && motion.forward > Math.abs(motion.sideways);
    const bend = isBehind ? sine / 9 : (2 * sine) / Math.max(9, aim.range - 2 * LAG * speed);
    const wanted = speed * speed * bend;
    const gripping = (wanted * frontWeight) / balance.front;
    const free = footing.peak * slipFor((wanted * (1 - frontWeight)) / balance.rear);
    const held = clamp(free, this.leastSlip, this.mostSlip);
    const steer = held === free ? gripping : this.steerInSlide(wanted, held);
    const byLock = bend * this.turningRadius;
    motion.steer = clamp(Math.abs(byLock) > Math.abs(gripping) ? byLock : steer, -1, 1);
  }

  closingSpeed({ slip, surface }: Motion, { bearing, range }: Aim): number {
    return this.cornerSpeed((2 * Math.min(1, Math.abs(bearing - slip))) / range, surface);
  }

  press(motion: Motion, aim: Aim): void {
    const { balance, rigging, frontWeight, turningRadius } = this;
    const { forward, speed } = motion;
    const offCourse = Math.abs(aim.bearing - motion.slip);
    let wanted = aim.speed;
    if (offCourse > 1) wanted = Math.min(wanted, this.closingSpeed(motion, aim), 2 * SHUNTING);
    // An aim inside its tightest circle can only be reached by backing up first.
    const isBacking =
      forward < SHUNTING && offCourse > (forward < 0 ? 0.7 : 1.1) && aim.range < 2 * turningRadius;
    if (isBacking) wanted = -SHUNTING;
    const gain = Math.min((wanted - (forward > 0 ? speed : forward)) / (1.5 * PERIOD), aim.urge);
    const cornering = Math.abs(motion.steer) * balance.front;
    const push =
      gain +
      Math.sign(forward) * balance.drag +
      (speed > SHUNTING ? (cornering / frontWeight) * Math.abs(motion.slip) : 0);
    const backwards = forward > 0 ? rigging.chassis.brakes : this.reverseThrust;
    const full = push > 0 ? balance.drive + 1e-9 : backwards;
    let most = full;
    if (!this.isAided) {
      const used = Math.min(1, (speed * speed) / (this.footing.grip * turningRadius));
      const tail = Math.abs(gripAt(this.tail / this.footing.peak)) * balance.rear;
      balance.corner(used * cornering, used * Math.max(tail, cornering / frontWeight - cornering));
      most = Math.min(full, balance.most(push > 0 ? rigging.driveSplit : rigging.brakeBias));
    }
    motion.pedal = clamp(push, -most, most) / full;
    if (this.footing.slide > 0 && rigging.hasSteeringAid && speed > SLIDE_SPEED_FROM)
      motion.pedal = Math.min(motion.pedal, deepestSlide(speed, aim) / Math.abs(motion.steer));
  }

  advance(motion: Motion): void {
    const { balance, rigging, footing, frontWeight } = this;
    const { speed, pedal, facing } = motion;
    const wheel = 0.25 * motion.wheel + 0.75 * motion.steer;
    motion.wheel = motion.steer;
    const isRolling = motion.forward > 0 && speed > SHUNTING;
    const share = Math.min(1, (speed * speed * frontWeight) / (balance.front * this.turningRadius));
    const cornering = wheel * share * balance.front;
    const free = footing.peak * slipFor((cornering / frontWeight - cornering) / balance.rear);
    const before = this.tail;
    const after = before + SETTLING * (clamp(free, this.leastSlip, this.mostSlip) - before);
    const tail = (before + after) / 2;
    const holding = this.tailForce(tail, wheel);
    balance.corner(cornering, Math.abs(tail) > 1.2 * footing.peak ? 0.65 * holding : holding);

    const split = pedal > 0 ? rigging.driveSplit : rigging.brakeBias;
    const push =
      pedal *
      (pedal > 0
        ? balance.drive
        : motion.forward > 0
          ? rigging.chassis.brakes
          : this.reverseThrust);
    const frontAlong = clamp(push * split, -balance.frontRoom, balance.frontRoom);
    const rearAlong = clamp(push * (1 - split), -balance.rearRoom, balance.rearRoom);
    const frontMost = Math.sqrt(balance.front * balance.front - frontAlong * frontAlong);
    const rearMost = Math.sqrt(balance.rear * balance.rear - rearAlong * rearAlong);
    const frontAcross = clamp(cornering, -frontMost, frontMost);
    const rearAcross = clamp(holding, -rearMost, rearMost);
    const bend = cornering / (frontWeight * speed * speed + 1);
    const nose = footing.peak * slipFor(wheel * share) + rigging.frontArm * bend;
    const sine = tail * (1 - (tail * tail) / 6.7) - rigging.rearArm * bend;
    const cosine = 1 - (sine * sine) / 1.8;
    const along = frontAlong - frontAcross * nose + rearAlong * cosine - rearAcross * sine;
    const across = frontAcross + frontAlong * nose + rearAcross * cosine + rearAlong * sine;
    motion.loadShift += 0.7 * (balance.shiftUnder(frontAlong + rearAlong) - motion.loadShift);
    if (footing.slide > 0) this.followSlide(motion);

    const onward = isRolling ? speed : motion.forward;
    const next = isRolling
      ? speed + (along - balance.drag) * PERIOD
      : onward + (frontAlong + rearAlong - Math.sign(onward) * balance.drag) * PERIOD;
    const run = ((onward + next) * PERIOD) / 2;
    const turn = isRolling ? (across * PERIOD * PERIOD) / run : (wheel * run) / this.turningRadius;
    if (isRolling) {
      facing.x = motion.vx / speed;
      facing.y = motion.vy / speed;
    }
    rotate(facing, turn / 2);
    motion.x += facing.x * run;
    motion.y += facing.y * run;
    rotate(facing, turn / 2);
    motion.vx = facing.x * next;
    motion.vy = facing.y * next;
    motion.yawRate = turn / PERIOD;
    if (isRolling)
      rotate(facing, after - (motion.yawRate * rigging.rearArm) / (next + SHUNTING / 3));
  }

  /** With no steering aid, the driver damps the yaw and catches the tail by itself, tick by tick. */
  command({ steer, pedal, surface }: Motion, car: Car): Command {
    const { rigging } = this;
    const speed = speedOf(car);
    if (rigging.hasSteeringAid || speed < SHUNTING) return command(steer, pedal, -pedal);
    const { grip, peak } = rigging.footingOn(surface);
    const fullRate = Math.min(
      (grip * (1 + rigging.downforce * speed * speed)) / speed,
      speed / this.turningRadius,
    );
    const slip = car.slip - (car.yawRate * rigging.rearArm) / speed;
    const excess = slip - clamp(slip, -0.6 * peak, 0.6 * peak);
    const caught = steer + YAW_GAIN * (steer - car.yawRate / fullRate) + CATCH_GAIN * excess;
    const eased = pedal * clamp(1 - Math.abs(excess) / peak, 0, 1);
    return command(caught, eased, -eased);
  }

  /** Loads the axles for a steady bend under a push. Returns the speed that it scrubs off, in u/s². */
  private settle(speed: number, bend: number, push: number, footing: Footing): number {
    const { balance, frontWeight } = this;
    balance.load(speed, balance.shiftUnder(push), footing);
    const turning = Math.min(speed * speed * bend, balance.front + balance.rear);
    balance.corner(turning * frontWeight, turning * (1 - frontWeight));
    return turning * footing.peak * slipFor(turning / (balance.front + balance.rear));
  }

  private usable(push: number, frontShare: number): number {
    const { balance } = this;
    return this.isAided
      ? balance.given(push, frontShare)
      : Math.min(push, balance.most(frontShare));
  }

  private tailForce(slip: number, wheel: number): number {
    const bite = 1 - Math.abs(this.spin) + Math.max(0, this.spin * wheel);
    return gripAt(slip / this.footing.peak) * this.balance.rear * bite;
  }

  /** The tail pushes whatever the driver does, and the front makes up the rest of the wanted force. */
  private steerInSlide(wanted: number, slip: number): number {
    const unsteered = this.tailForce(slip, 0);
    const side = wanted > unsteered ? 1 : -1;
    const perLock = this.balance.front + side * (this.tailForce(slip, side) - unsteered);
    return (wanted - unsteered) / perLock;
  }

  private findBand({ slide, speed }: Motion): void {
    const { footing } = this;
    const pace = (speed - SLIDE_SPEED_FROM) / (SLIDE_SPEED_FULL - SLIDE_SPEED_FROM);
    const asked = Math.max(0, Math.abs(slide) - SLIDE_FROM) / (1 - SLIDE_FROM);
    const canHold = footing.slide > 0 && this.rigging.hasSteeringAid;
    const hold = canHold ? asked * (2 - asked) * clamp(pace, 0, 1) : 0;
    const centre = (slide > 0 ? footing.slide : -footing.slide) * hold;
    this.spin = (slide > 0 ? SLIDE_SPIN : -SLIDE_SPIN) * hold;
    this.leastSlip = centre - footing.peak * (1 - hold);
    this.mostSlip = centre + footing.peak * (1 - hold);
  }

  private followSlide(motion: Motion): void {
    const { steer, pedal, slide } = motion;
    const wanted = steer * Math.max(0, pedal);
    let rate = SLIDE_FADES;
    if (steer * slide < 0) rate += (SLIDE_REVERSES - rate) * Math.abs(steer);
    else if (Math.abs(wanted) > Math.abs(slide)) rate = SLIDE_BUILDS;
    if (pedal <= 0) rate = Math.max(rate, SLIDE_LIFTS - SLIDE_REVERSES * pedal);
    motion.slide += clamp(wanted - slide, -rate * PERIOD, rate * PERIOD);
  }
}

function deepestSlide(speed: number, { savesSpeed }: Aim): number {
  if (!savesSpeed) return DEEPEST_SLIDE;
  const share = (speed - SLOW_BEND.speed) / (FAST_BEND.speed - SLOW_BEND.speed);
  return lerp(SLOW_BEND.slide, FAST_BEND.slide, clamp(share, 0, 1));
}

/** By up to about a radian. */
function rotate(vector: { x: number; y: number }, angle: number): void {
  const squared = angle * angle;
  const cosine = 1 - squared * (1 / 2 - squared / 24);
  const sine = angle * (1 - squared * (1 / 6 - squared / 120));
  const { x, y } = vector;
  vector.x = x * cosine - y * sine;
  vector.y = y * cosine + x * sine;
}
