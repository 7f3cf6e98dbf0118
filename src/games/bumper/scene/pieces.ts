import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { CHARCOAL, type Colour, channel, WHITE } from '../../../render/kit/colour.ts';
import { Instances } from '../../../render/kit/instances.ts';
import { AT_ORIGIN, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { band, circle, lathe, type Ring } from '../../../render/kit/solids.ts';
import { preferences } from '../../../render/preferences.ts';
import type { Shot, Viewpoint } from '../../../render/stage.ts';
import type { Point } from '../../../sim/geometry.ts';
import { TAU } from '../../../sim/maths.ts';
import { HAZARD_REACH } from '../rules/hits.ts';
import { bumperWorldOf } from '../rules/state.ts';
import { ARRIVAL_TICKS, COINS, MAX_CARS, MAX_HAZARDS } from '../rules/waves.ts';
import { sinceHit } from './dodgem.ts';

const GOLD = 0xffc933;
const DANGER = 0xff3355;
const ARRIVING = 0x43d9f0;
/** Ticks in which a new coin grows, and a hit's ring spreads. */
const POP_TICKS = 24;
const SHOCK_TICKS = 42;

// The model is tipped by form.y, then turned about the vertical by form.x.
const SPINNING = `
void main() {
  vec3 point = position * place.w;
  point.yz = turned(point.yz, form.y);
  point.xz = turned(point.xz, form.x);
  tint = vec4(colour, 1.);
  emit(place.xyz + point);
}`;

/** Coins spin on edge, and lie back to face the top view. */
export class Coins extends Instances implements Part {
  private phase = 0;

  constructor() {
    const mesh = new MeshBuilder('plain');
    for (const side of [1, -1]) {
      // Turning a face right over keeps its corners anticlockwise.
      const placed = (ring: Ring): Ring => ring.map(([x, y, z]) => [x, side * y, side * z]);
      const disc = (radius: number, out: number): Ring => placed(circle(14, radius, out));
      band(mesh, disc(6, 0), disc(6, 0.9), 0xc77a0a);
      band(mesh, disc(6, 0.9), disc(4.8, 0.9), 0xffe680);
      mesh.face(disc(4.8, 0.9), 0xf7ac14);
      const star = circle(10, 1, 0).map(([x, , z], i) => {
        const radius = i % 2 ? 1.7 : 4;
        return [z * radius, 1.1, -x * radius] as const;
      });
      band(mesh, placed(star), disc(0, 1.6), 0xffe680, 0xfffbe0);
    }
    super(mesh.build(), COINS, { layer: 'solid', vertex: SPINNING });
  }

  update(_frame: Frame, seconds: number): void {
    this.phase = (this.phase + 3 * seconds) % TAU;
  }

  aim(frame: Frame, _shot: Shot, { overhead }: Viewpoint): void {
    const { coins, tick } = bumperWorldOf(frame).state;
    this.clear();
    for (const coin of coins) {
      if (coin.awayTicks > 0) continue;
      const size = coin.since === 0 ? 1 : Math.min(1, (tick - coin.since) / POP_TICKS);
      const phase = this.phase + coin.x;
      const tip = (Math.PI / 2) * (1 - 0.8 * overhead);
      this.add(
        coin,
        9 + (preferences.isCalm ? 0 : Math.sin(phase)),
        size * (1 + 0.3 * overhead),
        phase,
        tip,
      );
    }
  }
}

/** Spiked drums that rise out of the floor. */
export class Hazards extends Instances implements Part {
  private phase = 0;

  constructor() {
    const mesh = new MeshBuilder('sunlit');
    const [foot, waist, shoulder] = [circle(12, 10.5, 0), circle(12, 10, 4), circle(12, 7, 6.5)];
    for (let i = 0; i < 12; i++) {
      const next = (i + 1) % 12;
      const colour = i % 2 ? CHARCOAL : WHITE;
      mesh.face([foot[i], foot[next], waist[next], waist[i]], colour);
      mesh.face([waist[i], waist[next], shoulder[next], shoulder[i]], colour);
    }
    lathe(mesh, 12, [7, 6.5, 6.4, 10, 3.8, 13, 0, 14], [0xb3123a, DANGER, 0xff6b7d, 0xffd0d0]);
    for (let i = 0; i < 6; i++) {
      mesh.placement = { ...AT_ORIGIN, heading: (i / 6) * TAU };
      const root = circle(4, 2.3, 0).map(([u, , v]) => [5.5, 8 - u, v] as const);
      band(mesh, root, [[14, 9.5, 0]], 0xaab2c8, 0xffffff);
    }
    super(mesh.build(), MAX_HAZARDS, { layer: 'solid', vertex: SPINNING });
  }

  update(frame: Frame, seconds: number): void {
    this.phase = (this.phase + 2 * seconds) % TAU;
    this.clear();
    for (const hazard of bumperWorldOf(frame).state.hazards) {
      this.add(hazard, 0, Math.max(0, 1 - (3 * hazard.warningTicks) / ARRIVAL_TICKS), this.phase);
    }
  }
}

const HALO = `
void main() {
  tint = vec4(form.rgb, form.a * colour.b);
  emit(place.xyz + position * place.w);
}`;

/** Rings of light on the floor: each hazard's reach, coins, arrivals and the shock of a hit. */
export class Halos extends Instances implements Part {
  constructor() {
    const mesh = new MeshBuilder('plain');
    // Opacities go in the blue channel.
    band(mesh, circle(28, 1, 0), circle(28, 0.92, 0), 0xff);
    band(mesh, circle(28, 0.92, 0), circle(28, 0, 0), 0x70, 0x18);
    super(mesh.build(), COINS + MAX_HAZARDS + 2 * MAX_CARS, { layer: 'marks', vertex: HALO });
  }

  update(frame: Frame): void {
    const { state } = bumperWorldOf(frame);
    this.clear();
    for (const coin of state.coins) if (coin.awayTicks === 0) this.ring(coin, 10, GOLD, 0.5);
    for (const hazard of state.hazards) {
      const closing = hazard.warningTicks / ARRIVAL_TICKS;
      this.ring(hazard, HAZARD_REACH * (1 + closing), DANGER, 1 - 0.6 * closing);
    }
    for (let index = 0; index < state.cars.length; index++) {
      const car = state.cars[index];
      const pose = frame.poses[index];
      const shock = car.immuneTicks > 0 ? sinceHit(car, frame.blend) / SHOCK_TICKS : 1;
      if (shock < 1) this.ring(pose, 12 + 30 * Math.sqrt(shock), WHITE, 1 - shock);
      if (car.health > 0 && car.heldTicks > 0) this.ring(pose, 18, ARRIVING, 0.9);
    }
  }

  private ring(at: Point, radius: number, colour: Colour, opacity: number): void {
    this.add(at, 0, radius, channel(colour, 0), channel(colour, 1), channel(colour, 2), opacity);
  }
}
