import type { Mesh } from 'three';
import type { Point } from '../../sim/geometry.ts';
import { length } from '../../sim/maths.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import type { World } from '../../sim/world.ts';
import type { Part } from '../compose.ts';
import { type Colour, channel } from '../kit/colour.ts';
import { QuadRing } from '../kit/quad-ring.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { placeTyre, skidOf, TYRES } from './tyres.ts';

const CAPACITY = 1100;
/** Units. */
const SEGMENT = 8;
/** Units. A tyre that has moved further in a tick was put there, as when an online race is corrected. */
const JUMP = 40;
const HALF_WIDTH = 1.1;

/** A fainter mark would hardly be seen, and would take the place of one that is. */
const FAINTEST = 0.12;

const RUBBER = 0x17151c;
const RUTS: Record<SurfaceKind, Colour> = { gravel: 0x6e4c2a, grass: 0x3d4f1e, ice: 0xffffff };

// A vertex's position holds its opacity where the height would be. The oldest marks fade out.
const VERTEX = `
attribute float serial;
uniform float newest;
void main() {
  float life = 1. - (newest - serial) / ${CAPACITY}.;
  tint = vec4(colour, .55 * position.y * min(1., 3. * life));
  emit(vec3(position.x, 0., position.z));
}`;

/** Where one tyre's mark ends for now. */
interface TrailEnd extends Point {
  /** From the middle of the mark to its edge. */
  acrossX: number;
  acrossY: number;
  strength: number;
  isDown: boolean;
}

const tyre: Point = { x: 0, y: 0 };

/** The marks that sliding tyres leave, coloured by the surface. */
export class SkidMarks implements Part {
  readonly root: Mesh;
  private readonly quads = new QuadRing(CAPACITY, { position: 3, colour: 3, serial: 1 });
  private readonly newest = { value: 0 };
  private readonly ends: TrailEnd[] = [];

  constructor() {
    const uniforms = { newest: this.newest };
    this.root = shadedMesh(this.quads.geometry, { layer: 'marks', vertex: VERTEX, uniforms });
  }

  reset(): void {
    this.quads.clear();
    this.ends.length = 0;
  }

  afterTick(world: World): void {
    const { state, course, events } = world;
    const { ends } = this;
    while (ends.length < TYRES * state.cars.length) {
      ends.push({ x: 0, y: 0, acrossX: 0, acrossY: 0, strength: 0, isDown: false });
    }
    for (let i = 0; i < events.count; i++) {
      const { kind, car } = events.list[i];
      if (kind !== 'recover') continue;
      for (let each = 0; each < TYRES; each++) ends[TYRES * car + each].isDown = false;
    }
    for (let i = 0; i < TYRES * state.cars.length; i++) {
      const car = Math.floor(i / TYRES);
      const end = ends[i];
      const skid = skidOf(world, car, i % TYRES);
      const strength = skid < FAINTEST ? 0 : skid;
      if (!end.isDown && strength === 0) continue;
      placeTyre(state.cars[car], i % TYRES, tyre);
      const moved = length(tyre.x - end.x, tyre.y - end.y);
      if (end.isDown && moved < JUMP) {
        if (moved < SEGMENT) continue;
        const surface = course.surfaces.under(tyre);
        this.extend(end, strength, surface ? RUTS[surface.kind] : RUBBER);
      } else {
        end.x = tyre.x;
        end.y = tyre.y;
        end.strength = 0;
      }
      end.isDown = strength > 0;
    }
  }

  /** Draws on from `end` to the tyre, sharing its last two corners so that curves have no gaps. */
  private extend(end: TrailEnd, strength: number, colour: Colour): void {
    const at = this.quads.add();
    const scale = HALF_WIDTH / length(tyre.x - end.x, tyre.y - end.y);
    if (end.strength > 0) this.writeCorners(at, end, colour);
    end.acrossX = (end.y - tyre.y) * scale;
    end.acrossY = (tyre.x - end.x) * scale;
    if (end.strength === 0) this.writeCorners(at, end, colour);
    end.x = tyre.x;
    end.y = tyre.y;
    end.strength = strength;
    this.writeCorners(at + 2 * this.quads.stride, end, colour);
    this.newest.value = this.quads.added;
  }

  private writeCorners(first: number, end: TrailEnd, colour: Colour): void {
    const { data, added } = this.quads;
    let at = first;
    for (let side = -1; side <= 1; side += 2) {
      data[at++] = end.x + side * end.acrossX;
      data[at++] = end.strength;
      data[at++] = end.y + side * end.acrossY;
      for (let i = 0; i < 3; i++) data[at++] = channel(colour, i);
      data[at++] = added;
    }
  }
}
