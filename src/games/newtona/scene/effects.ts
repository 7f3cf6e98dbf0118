import type { Frame } from '../../../race/frame.ts';
import { mix } from '../../../render/kit/colour.ts';
import { BRIGHTS, PAINTS } from '../../../render/paints.ts';
import { type ParticleKind, Particles } from '../../../render/parts/particles.ts';
import type { Point } from '../../../sim/geometry.ts';
import type { World } from '../../../sim/world.ts';
import { CRAFT_RADIUS, type Craft } from '../rules/craft.ts';
import type { NewtonaWorld } from '../rules/mode.ts';

/** Ticks between dots of a trail. Their spacing shows the speed, as in a strobe photograph. */
const TRAIL_TICKS = 6;
const EXHAUST_TICKS = 4;
/** Units a second. */
const EXHAUST_SPEED = 190;

const EMBER: ParticleKind = {
  colour: 0xffb648,
  opacity: 1.2,
  life: 0.35,
  size: 1.3,
  endSize: 0.5,
  rise: 0,
  scatter: 30,
  gravity: 0,
};
const TRAILS = PAINTS.map(({ colour }) => ({
  ...EMBER,
  colour: mix(colour, 0xffffff, 0.35),
  life: 2,
  size: 1.9,
  endSize: 1.2,
  scatter: 0,
}));
const FIREWORKS = TRAILS.slice(0, BRIGHTS.length);
const FIREBALLS = [0xd9301a, 0xff8a1f, 0xffe27a].map((colour, heat) => ({
  ...EMBER,
  colour,
  life: 1.2 - 0.25 * heat,
  size: 5,
  endSize: 17 - 4 * heat,
  rise: 20,
}));
const SHRAPNEL = {
  ...EMBER,
  colour: 0xfff0c8,
  opacity: 2,
  life: 1.4,
  endSize: 1,
  scatter: 150,
  streak: 0.03,
};
const GLITTER = { ...EMBER, colour: 0xffe74d, opacity: 2, life: 0.7, scatter: 40 };

const nozzle: Point = { x: 0, y: 0 };

/** Trails, exhaust, a burst at each gate, and the explosion. */
export class FlightEffects extends Particles {
  private paints: readonly number[] = [];

  override update(frame: Frame, seconds: number): void {
    super.update(frame, seconds);
    this.paints = frame.paints;
  }

  afterTick(world: World): void {
    const { state, events } = world as NewtonaWorld;
    for (let index = 0; index < state.cars.length; index++) {
      const craft = state.cars[index];
      if (craft.crashed) continue;
      if (state.tick % TRAIL_TICKS === 0)
        this.emit(TRAILS[this.paints[index] ?? index], craft, 0, 0);
      if (state.tick % EXHAUST_TICKS !== 0) continue;
      this.exhaust(craft, craft.pushX, 0);
      this.exhaust(craft, 0, craft.pushY);
    }
    for (let i = 0; i < events.count; i++) {
      const event = events.list[i];
      if (event.kind === 'gate') this.burst(GLITTER, event, 14, 110);
      if (event.kind === 'finish') for (const kind of FIREWORKS) this.burst(kind, event, 12, 260);
      if (event.kind !== 'crash') continue;
      for (let heat = 0; heat < FIREBALLS.length; heat++) {
        this.burst(FIREBALLS[heat], event, 14, 95 - 35 * heat);
      }
      this.burst(SHRAPNEL, event, 50, 200);
    }
  }

  private exhaust(craft: Craft, pushX: number, pushY: number): void {
    if (Math.abs(pushX + pushY) < 0.1) return;
    nozzle.x = craft.x - 2 * CRAFT_RADIUS * pushX;
    nozzle.y = craft.y - 2 * CRAFT_RADIUS * pushY;
    this.emit(EMBER, nozzle, craft.vx - EXHAUST_SPEED * pushX, craft.vy - EXHAUST_SPEED * pushY);
  }
}
