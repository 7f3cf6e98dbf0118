import { Particles, SPARK } from '../../../render/parts/particles.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { World } from '../../../sim/world.ts';
import { bumperWorldOf } from '../rules/state.ts';

const FLASH = {
  ...SPARK,
  colour: 0xfff1c2,
  life: 0.5,
  size: 0.8,
  endSize: 0.4,
  rise: 70,
  scatter: 120,
};
const GLITTER = {
  ...FLASH,
  colour: 0xffd23d,
  life: 0.6,
  size: 1.1,
  scatter: 60,
  gravity: 50,
  streak: 0,
};
const LOOT = { ...GLITTER, life: 0.9, size: 2.8, endSize: 2, rise: 110, gravity: 70 };
const STREAK = {
  ...GLITTER,
  colour: 0x62e6ff,
  opacity: 1,
  life: 0.5,
  size: 2.6,
  rise: 6,
  scatter: 9,
};
const SMOKE = { ...STREAK, colour: 0xb8b2c8, life: 1.1, endSize: 7, rise: 60, gravity: 0 };
const FLAME = { ...SMOKE, colour: 0xff9a3d, opacity: 1.5, life: 0.6, scatter: 70 };

/** For which a dash leaves a trail. */
const TRAIL_TICKS = 36;
/** At or below which a car smokes: one more ram puts it out. */
const LOW_HEALTH = 25;
const MAX_BURST = 24;

/** Sparks at hits, glitter at coins, a trail behind a dash and smoke from a battered car. */
export class BumperEffects extends Particles {
  afterTick(world: World): void {
    const { state, events, tuning } = bumperWorldOf({ world });
    for (let i = 0; i < events.count; i++) {
      const event = events.list[i];
      if (event.kind === 'hit') this.burst(FLASH, event, 22);
      else if (event.kind === 'bump' || event.kind === 'wall')
        this.burst(FLASH, event, Math.min(MAX_BURST, event.value / 30));
      else if (event.kind === 'coin') this.burst(GLITTER, event, 10);
      else if (event.kind === 'loot') this.burst(LOOT, event, Math.min(MAX_BURST, event.value));
      else if (event.kind === 'crash') this.burst(FLAME, event, 20);
    }
    const dashed = tuning.dashCooldown * TICKS_PER_SECOND - TRAIL_TICKS;
    for (const car of state.cars) {
      if (car.heldTicks > 0) continue;
      if (car.dashTicks > Math.max(0, dashed)) this.emit(STREAK, car, 0, 0);
      if (car.health <= LOW_HEALTH && state.tick % 14 === 0) this.emit(SMOKE, car, 0, 0, 0.7);
    }
  }
}
