import type { Sample } from '../../race/telemetry.ts';
import { distance } from '../../sim/geometry.ts';
import type { Part } from '../compose.ts';
import { mix } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import type { Vec3 } from '../kit/sun.ts';

const THROTTLE = 0x3ddc84;
const COAST = 0xffd84d;
const BRAKE = 0xff4538;
/** Units between marks, and half a mark's width. */
const SPACING = 9;
const HALF_WIDTH = 2.8;

const VERTEX = 'void main() { tint = vec4(colour, .85); emit(position); }';

/** Marks along a lap: arrowheads where it is on the throttle, and wider bars where it brakes. */
export function buildRacingLine(trace: readonly Sample[]): Part {
  const mesh = new MeshBuilder('plain');
  let first = 0;
  trace.forEach((to, last) => {
    const from = trace[first];
    const gap = distance(from, to);
    if (gap < SPACING) return;
    const stretch = trace.slice(first, last + 1);
    const pedal =
      stretch.reduce((sum, each) => sum + each.throttle - each.brake, 0) / stretch.length;
    const [fx, fy] = [(to.x - from.x) / gap, (to.y - from.y) / gap];
    const at = (along: number, across: number): Vec3 => [
      from.x + fx * along - fy * across,
      0,
      from.y + fy * along + fx * across,
    ];
    const colour = mix(COAST, pedal > 0 ? THROTTLE : BRAKE, Math.abs(pedal));
    const half = pedal < 0 ? 2 * HALF_WIDTH : HALF_WIDTH;
    const tip = pedal < 0 ? [at(3, half), at(3, -half)] : [at(4, half), at(7.5, 0), at(4, -half)];
    mesh.face([at(0, half), ...tip, at(0, -half)], colour);
    first = last;
  });
  return { root: shadedMesh(mesh.build(), { layer: 'marks', vertex: VERTEX }) };
}
