import type { Frame } from '../../race/frame.ts';
import type { Point } from '../../sim/geometry.ts';
import { length } from '../../sim/maths.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import type { World } from '../../sim/world.ts';
import { BRIGHTS } from '../paints.ts';
import type { Shot } from '../stage.ts';
import { twoAxleLook } from '../two-axle/fetch.ts';
import { type ParticleKind, Particles, SMOKE, SPARK } from './particles.ts';
import { placeTyre, skidOf } from './tyres.ts';

const SPRAYS: Record<SurfaceKind, ParticleKind> = {
  gravel: { ...SMOKE, colour: 0xf0d3a4, opacity: 0.9, endSize: 5.5 },
  grass: { ...SMOKE, colour: 0x9ad45c, opacity: 1, size: 0.9, endSize: 0.7, rise: 50, gravity: 90 },
  ice: { ...SMOKE, colour: 0xf2fdff, life: 0.5, endSize: 3 },
};

const PUFF: ParticleKind = {
  ...SMOKE,
  colour: 0xe9e4dc,
  life: 0.5,
  size: 2,
  rise: 30,
  scatter: 25,
};
const GLITTER: ParticleKind = {
  ...SPARK,
  colour: 0xffe74d,
  life: 0.6,
  size: 0.7,
  scatter: 20,
  gravity: 40,
  streak: 0.02,
};
const CONFETTI = BRIGHTS.map((colour) => ({
  ...GLITTER,
  colour,
  life: 1.1,
  endSize: 0.6,
  scatter: 110,
  streak: 0,
}));

/** Units a second at which loose ground is thrown up fully, even without a slide. */
const SPRAY_SPEED = 260;
/** Units a second into a wall or a car for each spark. */
const IMPACT_PER_SPARK = 7;
const MAX_BURST = 24;
const CAPACITY = 320;

const tyre: Point = { x: 0, y: 0 };
const drift = { vx: 0, vy: 0 };

/** The particles of driving: smoke or spray from tyres, sparks at knocks and glitter at gates. */
export class DrivingEffects extends Particles {
  /** A bit for each car that a camera follows. Only their gates glitter. */
  private followed = 0;
  /** Trackside cameras show the drive without the game's rewards. */
  private isFilmed = false;

  constructor() {
    super(CAPACITY);
  }

  override update(frame: Frame, seconds: number): void {
    super.update(frame, seconds);
    this.followed = 0;
  }

  aim(_frame: Frame, { car, partners = [], framing }: Shot): void {
    this.isFilmed = framing !== undefined;
    this.followed |= 1 << car;
    for (const partner of partners) this.followed |= 1 << partner;
  }

  afterTick(world: World): void {
    this.sprayFromTyres(world);
    for (let i = 0; i < world.events.count; i++) {
      const event = world.events.list[i];
      const { kind } = event;
      const { vx, vy } = world.state.cars[event.car];
      const isKnock = kind === 'wall' || kind === 'bump';
      // Sparks fall behind the car; glitter is thrown ahead, or the camera would never see it.
      drift.vx = (isKnock ? 0.7 : 1.5) * vx;
      drift.vy = (isKnock ? 0.7 : 1.5) * vy;
      if (isKnock) {
        const sparks = Math.min(MAX_BURST, event.value / IMPACT_PER_SPARK);
        this.burst(SPARK, event, sparks, 0, drift);
        this.burst(PUFF, event, Math.floor(sparks / 5), 0, drift);
      } else if (!this.isFilmed && this.followed & (1 << event.car)) {
        if (kind === 'gate') this.burst(GLITTER, event, 18, 110, drift);
        if (kind === 'lap') for (const colour of CONFETTI) this.burst(colour, event, 3, 0, drift);
      }
    }
  }

  private sprayFromTyres(world: World): void {
    const { cars, tick } = world.state;
    // A full field puffs less often, so that it shares the stock and the cost of one or two cars.
    const interval = 2 + (cars.length >> 1);
    for (let index = 0; index < cars.length; index++) {
      const { chassis } = world.vehicles[index];
      const beat = (tick + index) / (chassis && this.followed & (1 << index) ? 1 : interval);
      if (beat % 1 !== 0) continue;
      if (chassis) twoAxleLook.peek()?.emitPlumes(this, world, index, beat);
      else this.spray(world, index, beat % 2);
    }
  }

  private spray(world: World, index: number, which: number): void {
    const car = world.state.cars[index];
    const kind = world.course.surfaces.under(placeTyre(car, which, tyre))?.kind;
    const thrown = kind && kind !== 'ice' ? length(car.vx, car.vy) / SPRAY_SPEED : 0;
    const strength = Math.min(1, skidOf(world, index, which) + thrown);
    if (strength > 0.15)
      this.emit(kind ? SPRAYS[kind] : SMOKE, tyre, 0.45 * car.vx, 0.45 * car.vy, strength);
  }
}
