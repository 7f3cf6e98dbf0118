// One tick of the two-axle model. Fractions pass between its parts in fields, since V8 would allocate
// them as arguments. The mass is 1, so a force is an acceleration.

import type { Car } from '../car.ts';
import { ACTION, brakeOf, type Command, steerOf, throttleOf } from '../command.ts';
import { Direction, wrapAngle } from '../maths.ts';
import { DT } from '../time.ts';
import type { Axles } from './axle.ts';
import { WHEELBASE } from './chassis.ts';
import {
  type Footing,
  LIMITER,
  REVERSE_SHARE,
  type Rigging,
  ROLLING_RESISTANCE,
} from './rigging.ts';
import {
  SLIDE_BUILDS,
  SLIDE_FADES,
  SLIDE_FROM,
  SLIDE_KICKS,
  SLIDE_LIFTS,
  SLIDE_REVERSES,
  SLIDE_SPEED_FROM,
  SLIDE_SPEED_FULL,
  SLIDE_SPIN,
} from './slide.ts';

/** Full lock a second, so that a tap of a key is a nudge. */
const STEERING_RATE = 12;
/** Per second, at which the load follows the acceleration. */
const SUSPENSION_RATE = 14;
/** Units a second. Below the first, the brake is reverse; the second is as fast as that goes. */
const STOPPED = 4;
const REVERSE_SPEED = 100;
/** Of the grip that steering asks for. The steered wheels trail in reverse, so the rest is a margin. */
const REVERSE_CORNERING = 0.5;
/** Units a second between which the steering aid comes in. */
const AID_FROM = 25;
const AID_FULL = 70;

// The shares of its cornering force that the pedal aid keeps for an axle.
const DRIVEN_RESERVE = 0.9;
const SLIDING_RESERVE = 0.6;
const FRONT_BRAKE_RESERVE = 0.78;
const REAR_BRAKE_RESERVE = 0.9;

/** Per second, at which the aid brings the yaw rate to what it wants: when calm, and at most. */
const CALM_DAMPING = 3;
const FIRM_DAMPING = 17;
/** Per second, at which it puts the slip angle right, and the most radians a second that this takes. */
const SLIP_GAIN = 7;
const MOST_SWING = 2.6;
const HANDBRAKE_SWING = 3.6;
/** The share of the tyres' own turning that it cancels in a held slide. */
const SLIDE_SUPPORT = 0.75;
/** The sine of slip beyond what it allows at which it acts fully, and the throttle that it then cuts. */
const FULL_EXCESS = 0.1;
const THROTTLE_CUT = 0.6;

/** Radians a second at which a car that is stopped against a wall can turn away. */
const PIVOT_RATE = 1.7;
/** The shares of its thrust that a car keeps while it scrapes a wall, and after a hard hit. */
const SCRAPING_THRUST = 0.55;
const STUMBLING_THRUST = 0.25;

/** The share of its drag that a car is spared right behind another. */
const TOW = 0.6;

class Working {
  steer = 0.5;
  throttle = 0.5;
  brake = 0.5;
  speed = 0.5;
  /** From 0 to 1: how far the steering aid acts, and how far it is holding a slide. */
  aid = 0.5;
  hold = 0.5;
  /** The sine of the rear's slip beyond what the aid allows, or short of what it wants. */
  excess = 0.5;
  /** What downforce multiplies the weight by. */
  weight = 0.5;
}

const now = new Working();
const facing = new Direction();
/** The velocity as the driver sees it. */
const travel = new Direction();
/** The front wheels, likewise. */
const wheels = new Direction();
const slipping = new Direction();

/** Changes the car's heading, yaw rate and velocity, and leaves what its tyres did in `axles`. */
export function stepTwoAxle(
  car: Car,
  command: Command,
  rigging: Rigging,
  footing: Footing,
  axles: Axles,
): void {
  facing.face(car);
  travel.x = car.vx * facing.x + car.vy * facing.y;
  travel.y = car.vy * facing.x - car.vx * facing.y;
  // The extra unit of speed keeps the angle calm near a standstill.
  slipping.x = Math.abs(travel.x) + 1;
  slipping.y = travel.y;
  car.slip = slipping.measure().heading;
  const squared = travel.x * travel.x + travel.y * travel.y;
  now.speed = Math.sqrt(squared);
  now.weight = 1 + rigging.downforce * squared;
  now.throttle = throttleOf(command);
  now.brake = brakeOf(command);
  now.steer = steerOf(command);
  const swing = now.steer - car.steer;
  car.steer += Math.min(Math.max(swing, -STEERING_RATE * DT), STEERING_RATE * DT);
  axles.rear.isLocked = (command & ACTION) !== 0;

  followSlide(car, rigging, footing, axles);
  turnWheels(car, rigging, footing, axles);
  loadAxles(car, rigging, footing, axles);
  pressPedals(car, rigging, axles);
  axles.front.grip();
  axles.rear.grip();
  accelerate(car, rigging, footing, axles);
}

/** The slip that the steering aid allows is a band, which narrows to one angle as a slide is asked for. */
function followSlide(car: Car, rigging: Rigging, footing: Footing, { rear }: Axles): void {
  const share = (now.speed - AID_FROM) / (AID_FULL - AID_FROM);
  now.aid = rigging.hasSteeringAid && travel.x > 0 ? Math.min(Math.max(share, 0), 1) : 0;
  const isDriven = now.throttle > now.brake;
  const wanted = rear.isLocked ? now.steer : now.steer * Math.max(0, now.throttle - now.brake);
  let rate = SLIDE_FADES;
  if (rear.isLocked) rate = SLIDE_KICKS;
  else if (now.steer * car.slide < 0) rate += (SLIDE_REVERSES - rate) * Math.abs(now.steer);
  else if (Math.abs(wanted) > Math.abs(car.slide)) rate = SLIDE_BUILDS;
  if (!isDriven) rate = Math.max(rate, SLIDE_LIFTS + SLIDE_REVERSES * now.brake);
  car.slide += Math.min(Math.max(wanted - car.slide, -rate * DT), rate * DT);

  const pace = (now.speed - SLIDE_SPEED_FROM) / (SLIDE_SPEED_FULL - SLIDE_SPEED_FROM);
  const asked = Math.max(0, Math.abs(car.slide) - SLIDE_FROM) / (1 - SLIDE_FROM);
  const depth = asked * (2 - asked) * Math.min(Math.max(pace, 0), 1);
  now.hold = footing.slide > 0 && now.aid > 0 ? depth : 0;
  const sliding = travel.y - car.yawRate * rigging.rearArm;
  const slip = sliding / Math.sqrt(travel.x * travel.x + sliding * sliding + 1);
  const centre = (car.slide > 0 ? -footing.slide : footing.slide) * now.hold;
  const width = footing.peak * (1 - now.hold);
  const { handbrakeSlide } = rigging.chassis;
  // Under the handbrake, steering closes the band from one side, and so swings the tail out.
  const least = rear.isLocked ? -handbrakeSlide * (1 + 2 * Math.min(0, car.steer)) : centre - width;
  const most = rear.isLocked ? handbrakeSlide * (1 - 2 * Math.max(0, car.steer)) : centre + width;
  const into = Math.max(0, car.slide > 0 ? car.steer : -car.steer);
  rear.bite = 1 - SLIDE_SPIN * now.hold * (1 - into);
  now.excess = slip - Math.min(Math.max(slip, least), most);
}

/** Full steering asks for as much as the front tyres can give at this speed, and no more. */
function turnWheels(car: Car, rigging: Rigging, footing: Footing, { front }: Axles): void {
  const { turningRadius, lock } = rigging.chassis;
  const grip = footing.grip * now.weight * (travel.x < 0 ? REVERSE_CORNERING : rigging.frontGrip);
  const squared = now.speed * now.speed;
  const isGripLimited = squared > grip * turningRadius;
  const bend = car.steer * (isGripLimited ? grip / squared : 1 / turningRadius);
  const used = Math.abs(car.steer) * (isGripLimited ? 1 : squared / (grip * turningRadius));
  // The grip curve, backwards.
  const slip = (car.steer < 0 ? -footing.peak : footing.peak) * (1 - Math.sqrt(1 - used));
  // Steering into a slide has all the lock that catching it takes.
  const catching = Math.max(0, Math.abs(car.slip) - footing.peak);
  const isCatching = car.steer * car.slip > 0;
  const extra = 0.5 * slip + (isCatching ? car.steer * catching : 0);
  const direct = WHEELBASE * bend + (travel.x > 0 ? extra : 0);
  // With the aid, the wheels point along the car's way, and the driver steers from there.
  const aided = car.slip + rigging.frontArm * bend + slip;
  wheels.heading = Math.min(Math.max(direct + (aided - direct) * now.aid, -lock), lock);
  front.angle = wheels.face(wheels).heading;
}

function loadAxles(car: Car, rigging: Rigging, footing: Footing, { front, rear }: Axles): void {
  const { frontWeight } = rigging.chassis;
  front.ground = rear.ground = footing;
  front.load = frontWeight * now.weight + car.loadShift;
  rear.load = (1 - frontWeight) * now.weight - car.loadShift;
  front.limit = footing.grip * front.load * rigging.frontGrip;
  rear.limit = footing.grip * rear.load * rigging.rearGrip;
  const sideways = travel.y + car.yawRate * rigging.frontArm;
  front.rolling = travel.x * wheels.x + sideways * wheels.y;
  front.sliding = sideways * wheels.x - travel.x * wheels.y;
  rear.rolling = travel.x;
  rear.sliding = travel.y - car.yawRate * rigging.rearArm;
}

function pressPedals(car: Car, rigging: Rigging, { front, rear }: Axles): void {
  const revs = Math.max(0, travel.x) / rigging.topSpeed;
  const limiter = Math.min(Math.max((1 - revs) / LIMITER, 0), 1);
  const excess = Math.min(1, Math.abs(now.excess) / FULL_EXCESS);
  const cut = rear.isLocked ? 0 : THROTTLE_CUT * now.aid * (1 - now.hold) * excess;
  let drive =
    now.throttle * rigging.thrust * (1 - rigging.chassis.thrustFade * revs) * limiter * (1 - cut);
  if (car.stumbleTicks > 0) {
    car.stumbleTicks--;
    drive *= STUMBLING_THRUST;
  } else if (car.scrapeTicks > 0 && now.speed > AID_FULL) {
    drive *= SCRAPING_THRUST;
  }
  let braking = 0;
  if (travel.x > STOPPED) {
    braking = now.brake * rigging.chassis.brakes;
  } else {
    // Past its top speed in reverse, as after a spin, the same pedal slows the car.
    const room = Math.min(Math.max((REVERSE_SPEED + travel.x) / AID_FROM, -1), 1);
    drive -= now.brake * rigging.thrust * REVERSE_SHARE * room;
  }
  front.push = drive * rigging.driveSplit - braking * rigging.brakeBias;
  rear.push = drive * (1 - rigging.driveSplit) - braking * (1 - rigging.brakeBias);
  const driven = DRIVEN_RESERVE + (SLIDING_RESERVE - DRIVEN_RESERVE) * now.hold;
  front.reserve = !rigging.hasPedalAid ? 0 : front.push < 0 ? FRONT_BRAKE_RESERVE : driven;
  rear.reserve = !rigging.hasPedalAid ? 0 : rear.push < 0 ? REAR_BRAKE_RESERVE : driven;
}

function accelerate(
  car: Car,
  rigging: Rigging,
  footing: Footing,
  { front, rear, tow }: Axles,
): void {
  const { chassis } = rigging;
  const frontAcross = front.along * wheels.y + front.across * wheels.x;
  const along = front.along * wheels.x - front.across * wheels.y + rear.along;
  const across = frontAcross + rear.across;
  const shift = Math.min(Math.max(-along / chassis.grip, -1.5), 1.5) * chassis.loadTransfer;
  car.loadShift += (shift - car.loadShift) * SUSPENSION_RATE * DT;
  car.grip = footing.share * (1 - (1 - footing.tail) * Math.max(front.skid, rear.skid));

  let turning = (frontAcross * rigging.frontArm - rear.across * rigging.rearArm) / rigging.inertia;
  if (now.aid > 0) {
    const pathRate = (across * travel.x - along * travel.y) / (now.speed * now.speed);
    const most = rear.isLocked ? HANDBRAKE_SWING : MOST_SWING;
    const swing = Math.min(Math.max(SLIP_GAIN * now.excess, -most), most);
    const hold = rear.isLocked ? 0 : now.hold;
    const firmness = Math.max(hold, Math.min(1, Math.abs(now.excess) / FULL_EXCESS));
    const damping = CALM_DAMPING + (FIRM_DAMPING - CALM_DAMPING) * firmness;
    const help = damping * (pathRate + swing - car.yawRate) - SLIDE_SUPPORT * hold * turning;
    turning += now.aid * help;
  } else if (rigging.hasSteeringAid && travel.x < 0) {
    turning += FIRM_DAMPING * ((travel.x * front.angle) / WHEELBASE - car.yawRate);
  }
  car.yawRate += turning * DT;
  car.heading += car.yawRate * DT;
  if (car.scrapeTicks > 0 && now.speed < AID_FULL) {
    const pedal = now.throttle - now.brake;
    car.heading += car.steer * pedal * PIVOT_RATE * (1 - now.speed / AID_FULL) * DT;
  }
  if (Math.abs(car.heading) > Math.PI) car.heading = wrapAngle(car.heading);

  const vx = car.vx + (along * facing.x - across * facing.y) * DT;
  const vy = car.vy + (along * facing.y + across * facing.x) * DT;
  const speed = Math.sqrt(vx * vx + vy * vy);
  const drag = ROLLING_RESISTANCE + (footing.drag + rigging.drag * (1 - TOW * tow) * speed) * speed;
  const kept = speed > drag * DT ? 1 - (drag * DT) / speed : 0;
  car.vx = vx * kept;
  car.vy = vy * kept;
  if (kept === 0 && Math.abs(car.yawRate) < DT) car.yawRate = car.loadShift = 0;
}
