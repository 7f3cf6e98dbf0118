// A model of a person at a keyboard, by which cars are balanced and medals are set.

import type { Car } from '../../sim/car.ts';
import {
  ACTION,
  brakeOf,
  type Command,
  command,
  IDLE,
  RECOVER,
  steerOf,
  throttleOf,
} from '../../sim/command.ts';
import { createGenerator, type Generator } from '../../sim/random.ts';
import { DT } from '../../sim/time.ts';
import type { World } from '../../sim/world.ts';
import { dynamicsOf } from '../dynamics/dynamics-of.ts';
import { STEP } from '../elastic.ts';
import { Escape } from '../escape.ts';
import { LOOSE } from '../manner.ts';
import { Navigator } from '../navigator.ts';
import { Intent, Pursuit, type Situation } from '../pursuit.ts';
import { speedLimitsOf } from '../speed-limits.ts';
import { Eyes } from './eyes.ts';
import { Keys } from './keys.ts';
import { passingOffset } from './passing.ts';
import type { Skill, Style } from './skills.ts';

/** Ticks between looks; it divides every delay and press. */
const GLANCE = 2;
/** The steering, and the braking, that a player must want before they press its key. */
const STEER_FROM = 0.4;
const BRAKE_FROM = 0.4;
/** The same for the throttle, when they are not steering. */
const THROTTLE_FROM = 0.2;
/** Units a second at which they come back to a gate, divided by the times that they have missed it. */
const AFTER_MISSES = 240;
/** They pull the handbrake above these units a second, until the car slips by these radians. */
const HANDBRAKE_SPEED = 90;
const HANDBRAKE_SLIP = 0.25;

/** Drives one car by keys alone, to be asked once a tick. It steers round other cars, and never brakes for one. */
export function createPlayer(
  skill: Skill,
  seed: number,
  style: Style = skill.style,
): (world: World, car: number) => Command {
  const player = new Player(skill, style, createGenerator(seed));
  return (world, car) => player.drive(world, car);
}

class Player {
  private readonly eyes: Eyes;
  private readonly steer: Keys;
  private readonly pedal: Keys;
  private readonly handbrake: Keys;
  private readonly pursuit = new Pursuit();
  private readonly intent = new Intent();
  /** What they have pressed in each of the ticks that they have not yet seen. */
  private readonly unseen: Command[];
  private escape: Escape;
  private override: Command | undefined;
  /** Units to the right of the line at which they mean to pass a car. */
  private passing: number | undefined;
  private navigator: Navigator | undefined;
  private situation: Situation | undefined;

  constructor(
    private readonly skill: Skill,
    private readonly style: Style,
    private readonly generator: Generator,
  ) {
    this.eyes = new Eyes(skill, generator);
    this.escape = new Escape(generator);
    this.steer = new Keys(skill.shortestPress);
    this.pedal = new Keys(skill.shortestPress);
    this.handbrake = new Keys(skill.shortestPress);
    this.unseen = Array(skill.delay).fill(IDLE);
    this.intent.daring = style.pace;
    this.intent.foresight = style.foresight;
  }

  drive(world: World, index: number): Command {
    const { tick, cars } = world.state;
    const car = cars[index];
    if (car.heldTicks > 1) {
      this.navigator?.forget();
      this.eyes.blink();
      this.escape = new Escape(this.generator);
      this.unseen.fill(IDLE);
      this.situation = this.override = undefined;
      return IDLE;
    }
    if (!this.situation || tick % Math.round(this.situation.period / DT) === 0) {
      this.situation = this.takeStock(world, index);
      this.override = this.escape.override(cars, car, this.situation);
      this.passing = passingOffset(cars, car, this.situation.navigator);
    }
    if (this.override === RECOVER) return RECOVER;
    if (tick % GLANCE === 0) this.press(this.eyes.see(car, GLANCE), this.situation, tick);
    const pressed = command(this.steer.value, this.pedal.value, -this.pedal.value);
    this.unseen.shift();
    this.unseen.push(pressed);
    return this.handbrake.value ? pressed | ACTION : pressed;
  }

  private takeStock({ course, state, vehicles, tunings }: World, index: number): Situation {
    const car = state.cars[index];
    this.navigator ??= new Navigator(course, false, car);
    const { navigator } = this;
    navigator.follow(car);
    const dynamics = dynamicsOf(vehicles[index], tunings[index]);
    return {
      course,
      navigator,
      dynamics,
      limits: speedLimitsOf(navigator.line, dynamics),
      manner: LOOSE,
      period: dynamics.decisionTicks * DT,
      topSpeed: AFTER_MISSES / navigator.misses,
      pace: 1,
      isDashing: false,
    };
  }

  private press(seen: Car, situation: Situation, tick: number): void {
    const { steer, pedal, pursuit, override } = this;
    if (!steer.isFree(tick) && !pedal.isFree(tick)) return;
    if (override !== undefined) {
      steer.want(Math.sign(steerOf(override)), tick);
      pedal.want(Math.sign(throttleOf(override) - brakeOf(override)), tick);
      this.handbrake.want(0, tick);
      return;
    }
    this.anticipate(seen, situation);
    this.aim(situation);
    steer.want(Math.abs(pursuit.steer) > STEER_FROM ? Math.sign(pursuit.steer) : 0, tick);
    const lift = Math.abs(pursuit.steer) > STEER_FROM / 2 ? this.style.lift : THROTTLE_FROM;
    const brakes = pursuit.pedal < -BRAKE_FROM;
    pedal.want(pursuit.pedal > lift ? 1 : brakes ? -1 : 0, tick);
    if (!this.skill.usesHandbrake) return;
    const isGripping = Math.abs(seen.slip) < HANDBRAKE_SLIP && pursuit.speed > HANDBRAKE_SPEED;
    this.handbrake.want(Number(isGripping && steer.value !== 0), tick);
  }

  /** Runs what they saw on through the keys that they have pressed since, as far as they can. */
  private anticipate(seen: Car, situation: Situation): void {
    const { pursuit, unseen, skill } = this;
    const { line, leg, point } = situation.navigator;
    const ticks = situation.dynamics.decisionTicks;
    const behind = Math.ceil(((Math.abs(seen.vx) + Math.abs(seen.vy)) * skill.delay * DT) / STEP);
    pursuit.begin(seen, { line, leg, point: Math.max(0, point - behind) });
    const steps = Math.floor((skill.delay * skill.anticipation) / ticks + 0.25);
    for (let step = 0; step < steps; step++) {
      this.aim(situation);
      pursuit.steer = pursuit.pedal = 0;
      for (let at = step * ticks; at < (step + 1) * ticks; at++) {
        const pressed = unseen[Math.min(at, unseen.length - 1)];
        pursuit.steer += steerOf(pressed) / ticks;
        pursuit.pedal += (throttleOf(pressed) - brakeOf(pressed)) / ticks;
      }
      pursuit.advance(situation);
    }
  }

  private aim(situation: Situation): void {
    const { pursuit, style, intent } = this;
    const { roomLeft, roomRight, last } = situation.navigator.line;
    const ahead = Math.min(
      last,
      pursuit.point + 1 + Math.round((pursuit.speed * style.foresight) / STEP),
    );
    intent.offset = this.passing ?? (style.margin * (roomRight[ahead] - roomLeft[ahead])) / 2;
    pursuit.steerFor(intent, situation);
  }
}
