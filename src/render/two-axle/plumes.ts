import { wheelspinOf } from '../../race/skid.ts';
import { speedOf } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import type { World } from '../../sim/world.ts';
import { type ParticleKind, type Particles, SMOKE } from '../parts/particles.ts';
import { FIRST_FRONT, placeTyre, skidOf, TYRES } from '../parts/tyres.ts';

/** A slide lasts, so its smoke billows low and wide, and is thin enough to see through. */
const BILLOW: ParticleKind = {
  ...SMOKE,
  opacity: 0.44,
  life: 0.95,
  size: 1.2,
  endSize: 9,
  rise: 15,
  scatter: 16,
};
const PLUMES: Record<SurfaceKind, ParticleKind> = {
  gravel: { ...BILLOW, colour: 0xf6dfb6, opacity: 0.6 },
  grass: { ...BILLOW, colour: 0xb9c98a, endSize: 6 },
  ice: { ...BILLOW, colour: 0xf2fdff, life: 0.6, endSize: 6 },
};
const STONE: ParticleKind = {
  colour: 0x6b4f33,
  opacity: 3,
  life: 0.55,
  size: 0.4,
  endSize: 0.35,
  rise: 50,
  scatter: 35,
  gravity: 110,
};
const CHIPS: Record<SurfaceKind, ParticleKind> = {
  gravel: STONE,
  grass: { ...STONE, colour: 0x4d7a26 },
  ice: { ...STONE, colour: 0xffffff },
};
/** A thread of air that streams past a car in a tow. */
const WISP: ParticleKind = {
  ...SMOKE,
  opacity: 0.7,
  life: 0.4,
  size: 0.16,
  endSize: 0.16,
  rise: 40,
  scatter: 14,
  streak: 0.03,
};

const FAINTEST = 0.15;
/** Units a second: at which spinning wheels throw smoke backwards, and rolling ones raise most dust. */
const WHEELSPIN_THROW = 45;
const DUSTY_SPEED = 260;
/** The strength of that dust, against a full slide's. */
const ROLLING_DUST = 0.45;
/** The share of the car's speed that smoke keeps, or it would be behind the camera before it had grown. */
const CARRIED = 0.7;
/** Units a second below which a tow is too slight to show. */
const TOWED_SPEED = 150;
const BEATS_A_WISP = 3;

const spot: Point = { x: 0, y: 0 };

/** What one side of a two-axle car throws up; `beat` counts the calls, and the sides take turns. */
export function emitPlumes(particles: Particles, world: World, index: number, beat: number): void {
  const car = world.state.cars[index];
  const { front, rear, tow } = world.axles[index];
  const speed = speedOf(car);
  for (let tyre = beat % 2; tyre < TYRES; tyre += 2) {
    const isFront = tyre >= FIRST_FRONT;
    const skid = skidOf(world, index, tyre);
    const kind = world.course.surfaces.under(placeTyre(car, tyre, spot))?.kind;
    const dust = kind && kind !== 'ice' ? ROLLING_DUST * Math.min(1, speed / DUSTY_SPEED) : 0;
    // The front tyres' smoke passes over the car, which must stay in sight.
    const strength = isFront ? 0.5 * skid : Math.min(1, skid + dust);
    if (strength < FAINTEST) continue;
    const thrown = WHEELSPIN_THROW * wheelspinOf(isFront ? front : rear);
    const vx = CARRIED * car.vx - thrown * Math.cos(car.heading);
    const vy = CARRIED * car.vy - thrown * Math.sin(car.heading);
    particles.emit(kind ? PLUMES[kind] : BILLOW, spot, vx, vy, strength);
    if (kind && skid > FAINTEST) particles.emit(CHIPS[kind], spot, vx, vy, skid);
  }
  if (tow < FAINTEST || speed < TOWED_SPEED || beat % BEATS_A_WISP !== 0) return;
  // From beside and ahead of the nose.
  placeTyre(car, FIRST_FRONT + (beat % 2), spot);
  spot.x += 0.8 * (spot.x - car.x);
  spot.y += 0.8 * (spot.y - car.y);
  particles.emit(WISP, spot, CARRIED * car.vx, CARRIED * car.vy, Math.sqrt(tow));
}
