import { centreOf, type Rect } from '../../sim/geometry.ts';
import { toRadians } from '../../sim/maths.ts';
import type { Track } from '../../sim/track.ts';
import { AT_ORIGIN, type MeshBuilder } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';
import { Gates } from '../parts/gates.ts';

const SPANS = 14;
/** In gate heights: the top of an arch and its thickness there. */
const RISE = 1.45;
const CROWN = 0.07;
/** Units: its thickness at the foot. */
const FOOT = 2;
/** Opacities, as `Gates` reads them. */
const [SOLID, GLOW, FLOOR] = [0xe8, 0x50, 0x70];

/** A road's own gates reach from barrier to barrier and cannot be missed, so hoops of light will do. */
export function gatesOf({ checkpoints, given }: Track): Gates {
  return new Gates(checkpoints, given?.checkpoints.length === 0 ? addArch : undefined);
}

function addArch(mesh: MeshBuilder, gate: Rect): void {
  mesh.placement = { ...AT_ORIGIN, ...centreOf(gate), heading: toRadians(gate.angle ?? 0) };
  const half = gate.h / 2;
  const at = (step: number, inset: number): Vec3 => {
    const angle = (Math.PI * step) / SPANS;
    const [across, up] = [Math.cos(angle), Math.abs(Math.sin(angle))];
    return [0, (RISE - CROWN * inset) * up ** 0.6, (half + 1 - FOOT * inset) * across];
  };
  for (let step = 0; step < SPANS; step++) {
    mesh.face([at(step, 0), at(step + 1, 0), at(step + 1, 1), at(step, 1)], SOLID);
    mesh.face([at(step, 1), at(step + 1, 1), at(step + 1, 4), at(step, 4)], [GLOW, GLOW, 0, 0]);
  }
  mesh.tile({ x: -1.5, y: -half, w: 3, h: gate.h }, 0, FLOOR);
  mesh.placement = AT_ORIGIN;
}
