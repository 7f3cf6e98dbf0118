import { centreOf, type Rect } from '../../sim/geometry.ts';
import { toRadians } from '../../sim/maths.ts';
import type { Track } from '../../sim/track.ts';
import { hasRoadGates } from '../../track/course.ts';
import { AT_ORIGIN, type MeshBuilder } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';
import { Gates } from '../parts/gates.ts';

const SPANS = 14;
/** In gate heights: the top of an arch and its thickness there. */
const RISE = 2.1;
const CROWN = 0.08;
/** Units: its thickness at the foot. */
const FOOT = 2;
/** Opacities, as `Gates` reads them. */
const [SOLID, GLOW, FLOOR] = [0xe8, 0x50, 0x78];

/** A road's own gates reach from barrier to barrier and cannot be missed, so hoops of light will do. */
export function gatesOf(track: Track): Gates {
  return new Gates(track.checkpoints, hasRoadGates(track) ? addArch : undefined);
}

function addArch(mesh: MeshBuilder, gate: Rect, isFinish: boolean): void {
  // The gantry marks the finish, so its arch shows only in its turn.
  if (isFinish) mesh.tag = [mesh.tag[0], 0, 1, 0];
  mesh.placement = { ...AT_ORIGIN, ...centreOf(gate), heading: toRadians(gate.angle ?? 0) };
  const half = gate.h / 2;
  const at = (step: number, inset: number): Vec3 => {
    const angle = (Math.PI * step) / SPANS;
    const [across, up] = [Math.cos(angle), Math.abs(Math.sin(angle))];
    return [0, (RISE - CROWN * inset) * up ** 0.75, (half + 1 - FOOT * inset) * across];
  };
  for (let step = 0; step < SPANS; step++) {
    mesh.face([at(step, 0), at(step + 1, 0), at(step + 1, 1), at(step, 1)], SOLID);
    mesh.face([at(step, 1), at(step + 1, 1), at(step + 1, 4), at(step, 4)], [GLOW, GLOW, 0, 0]);
  }
  mesh.tile({ x: -gate.w / 2, y: -half, w: gate.w, h: gate.h }, 0, FLOOR);
  mesh.placement = AT_ORIGIN;
}
