import type { Point } from '../../sim/geometry.ts';
import { length } from '../../sim/maths.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import type { World } from '../../sim/world.ts';
import { PAINTS } from '../paints.ts';
import { type ParticleKind, Particles } from './particles.ts';
import { rearTyreOf, skidOf } from './tyres.ts';

const SMOKE: ParticleKind = {
  colour: 0xffffff,
  opacity: 0.9,
  life: 0.75,
  size: 1.4,
  endSize: 5,
  rise: 13,
  scatter: 12,
  gravity: 0,
};

const SPRAYS: Record<SurfaceKind, ParticleKind> = {
  gravel: { ...SMOKE, colour: 0xf0d3a4, opacity: 0.9, endSize: 5.5 },
  grass: { ...SMOKE, colour: 0x9ad45c, opacity: 1, size: 0.9, endSize: 0.7, rise: 50, gravity: 90 },
  ice: { ...SMOKE, colour: 0xf2fdff, life: 0.5, endSize: 3 },
};

const SPARK: ParticleKind = {
  colour: 0xffd257,
  opacity: 2,
  life: 0.45,
  size: 0.6,
  endSize: 0.3,
  rise: 60,
  scatter: 80,
  gravity: 130,
};

const GLITTER: ParticleKind = {
  ...SPARK,
  colour: 0xffe74d,
  life: 0.7,
  size: 0.6,
  scatter: 130,
  gravity: 40,
};
const CONFETTI = PAINTS.map((colour) => ({ ...GLITTER, colour, life: 1.1, endSize: 0.6 }));

/** Units a second at which loose ground is thrown up fully, even without a slide. */
const SPRAY_SPEED = 260;
/** Units a second into a wall for each spark. */
const IMPACT_PER_SPARK = 7;
const MAX_BURST = 24;

const tyre: Point = { x: 0, y: 0 };

/** The particles of driving: smoke or spray from tyres, sparks at walls and glitter at gates. */
export class DrivingEffects extends Particles {
  afterTick(world: World): void {
    this.sprayFromTyres(world);
    for (let i = 0; i < world.events.count; i++) {
      const event = world.events.list[i];
      const { vx, vy } = world.state.cars[event.car];
      if (event.kind === 'wall') {
        const sparks = Math.min(MAX_BURST, event.value / IMPACT_PER_SPARK);
        for (let n = 0; n < sparks; n++) this.emit(SPARK, event, 0.7 * vx, 0.7 * vy);
      } else if (event.kind === 'gate') {
        for (let n = 0; n < 12; n++) this.emit(GLITTER, event, 1.3 * vx, 1.3 * vy);
      } else if (event.kind === 'lap') {
        for (let n = 0; n < MAX_BURST; n++)
          this.emit(CONFETTI[n % CONFETTI.length], event, 1.5 * vx, 1.5 * vy);
      }
    }
  }

  private sprayFromTyres({ state, course }: World): void {
    // A full field puffs less often, so that it shares the stock and the cost of one or two cars.
    const interval = 2 + (state.cars.length >> 1);
    for (let index = 0; index < state.cars.length; index++) {
      const beat = (state.tick + index) / interval;
      if (beat % 1 !== 0) continue;
      const car = state.cars[index];
      rearTyreOf(car, beat % 2 ? 1 : -1, tyre);
      const kind = course.surfaces.under(tyre)?.kind;
      const thrown = kind && kind !== 'ice' ? length(car.vx, car.vy) / SPRAY_SPEED : 0;
      const strength = Math.min(1, skidOf(car) + thrown);
      if (strength > 0.15)
        this.emit(kind ? SPRAYS[kind] : SMOKE, tyre, 0.45 * car.vx, 0.45 * car.vy, strength);
    }
  }
}
