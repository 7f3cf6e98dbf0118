import type { Point } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import { BARRIER } from '../../sim/road.ts';
import { type Colour, darken, mix, WHITE } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';
import { type Edge, mitredBy, pointBy } from '../scenery/layout.ts';
import type { Theme } from '../scenery/model.ts';
import { BARRIER_HEIGHT } from '../scenery/walls.ts';
import { edgesAlong } from './barrier-edges.ts';
import { circleRound, type Patch } from './patches.ts';

const RANGE = 1700;
const PATCH_EDGES = 10;
/** Units along a barrier from one colour to the next, at least. */
const PANEL = 20;
/** Units of radius under which the outside of a bend is painted as a warning. */
const WARNING_RADIUS = 300;
const CONCRETE = 0xe6e3de;

/** The cross-section from the road outwards: units back from the face, height, and shade. */
const SECTION = [
  [0, 0, 0.3],
  [0.7, BARRIER_HEIGHT - 1, 0],
  [BARRIER - 1.4, BARRIER_HEIGHT - 1, 0],
  [BARRIER, 0, 0.25],
];

/** A barrier in one piece, which stands exactly on its walls. */
export function barrierPatches(barrier: readonly Point[], theme: Theme): Patch[] {
  const edges = edgesAlong(barrier);
  const colours = coloursOf(edges, theme);
  const patches: Patch[] = [];
  for (let first = 0; first < edges.length; first += PATCH_EDGES) {
    const end = Math.min(edges.length, first + PATCH_EDGES);
    patches.push({
      ...circleRound(barrier.slice(first, end + 1), 2 * BARRIER),
      range: RANGE,
      isCourse: true,
      build({ solids }) {
        for (let i = first; i < end; i++) {
          // A square end is open, and so is a corner too sharp to mitre.
          const isCapped = (mitre: number, isEnd: boolean): boolean =>
            isEnd || Math.abs(mitre) === 1;
          const caps = [
            isCapped(edges[i].start, i === 0),
            isCapped(edges[i].end, i === edges.length - 1),
          ];
          addLength(solids, edges[i], colours[i], caps);
        }
      },
    });
  }
  return patches;
}

function coloursOf(edges: readonly Edge[], { accent }: Theme): Colour[] {
  let [along, isOdd, isWarning] = [PANEL, false, false];
  return edges.map(({ length, start, end }) => {
    if (along >= PANEL) {
      [along, isOdd] = [0, !isOdd];
      isWarning = -(start + end) * WARNING_RADIUS > length;
    }
    along += length;
    if (isWarning) return isOdd ? accent : WHITE;
    return isOdd ? CONCRETE : mix(CONCRETE, 0x8b8f9c, 0.25);
  });
}

function addLength(mesh: MeshBuilder, edge: Edge, colour: Colour, caps: boolean[]): void {
  const { start, end, length } = edge;
  // Inside a sharp joint, the mitre of a short length would run out past its own wall.
  const [first, last] = [BARRIER * Math.min(0, start), length - BARRIER * Math.min(0, end)];
  const [from, to] = [0, 1].map((share) =>
    SECTION.map(([back, height]): Vec3 => {
      const along = share ? length - end * back : start * back;
      return pointBy(edge, clamp(along, first, last), -back, height);
    }),
  );
  const shades = SECTION.map(([, , shade]) => darken(colour, shade));
  for (let i = 1; i < SECTION.length; i++) {
    const [near, far] = [shades[i - 1], shades[i]];
    mesh.face([from[i - 1], to[i - 1], to[i], from[i]], [near, near, far, far]);
  }
  if (caps[0]) mesh.face(from, shades);
  if (caps[1]) mesh.face(to.toReversed(), shades);
  // From its middle line: the rest of the shadow falls under it.
  const foot = [0, 1].map((share) => mitredBy(edge, share, -BARRIER / 2, 0));
  const top = [0, 1].map((share) => mitredBy(edge, share, -BARRIER / 2, 1.25 * BARRIER_HEIGHT));
  mesh.castShadow([...foot, ...top]);
}
