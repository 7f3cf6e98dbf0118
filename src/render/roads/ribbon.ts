// The road itself: its surface, run-off, lines and kerbs.

import { distance } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import type { CentreLine, RoadSurface, Section } from '../../sim/road.ts';
import { beside } from '../../track/roads/curve.ts';
import { type Colour, darken, mix, RED, WHITE } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import { GRAINS } from '../scenery/grain.ts';
import type { Theme } from '../scenery/model.ts';
import { SURFACE_COLOURS } from '../scenery/road.ts';
import type { Corner } from './corners.ts';
import { circleRound, type Patch } from './patches.ts';
import { between, type Offset, sectionAt, strip } from './sections.ts';
import { lying } from './shaders.ts';

/** Pieces of road to a patch. */
const PATCH_PIECES = 8;
/** Units from the camera within which the surface is drawn, and the paint on it. */
const SURFACE_RANGE = 2400;
const PAINT_RANGE = 1000;

/** Units. */
const LINE_INSET = 2.5;
const LINE_WIDTH = 1.6;
const DASH = 16;
const DASH_PERIOD = 48;
const KERB_WIDTH = 8;
const KERB_STRIPE = 11;
/** Units: the least and most that a kerb runs each way from an apex, and the most from an exit. */
const APEX_REACH = [26, 90] as const;
const EXIT_REACH = 60;
/** Units by which the surface runs on under what is beside it, so that no seam shows. */
const UNDERLAP = 1;

/** A stretch of kerb, between two distances along the road. */
export interface Kerb {
  side: number;
  from: number;
  to: number;
}

export function ribbonPatches(line: CentreLine, corners: readonly Corner[], theme: Theme): Patch[] {
  const patches: Patch[] = [];
  for (let first = 0; first < line.sections.length - 1; first += PATCH_PIECES) {
    const sections = line.sections.slice(first, first + PATCH_PIECES + 1);
    const circle = circleRound(sections, Math.max(...sections.flatMap(({ walls }) => walls)));
    const eachPiece =
      (add: typeof addSurface): Patch['build'] =>
      ({ ground }) => {
        for (let i = 1; i < sections.length; i++) add(ground, sections[i - 1], sections[i], theme);
      };
    patches.push(
      { ...circle, range: SURFACE_RANGE, isCourse: true, build: eachPiece(addSurface) },
      { ...circle, range: PAINT_RANGE, build: eachPiece(addLines) },
    );
  }
  return [...patches, ...kerbsOf(corners).map((kerb) => kerbPatch(line, kerb))];
}

/** One inside each apex, and one outside each exit unless the next apex follows on that side. */
export function kerbsOf(corners: readonly Corner[]): Kerb[] {
  const apexes = corners.map(({ inside, at }) => ({
    side: inside,
    from: at(0.5) - clamp(at(0.5) - at(0.22), ...APEX_REACH),
    to: at(0.5) + clamp(at(0.78) - at(0.5), ...APEX_REACH),
  }));
  return corners.flatMap(({ inside, at, exit }, i) => {
    const outside = {
      side: 1 - inside,
      from: Math.max(at(0.82), exit - EXIT_REACH),
      to: exit + EXIT_REACH,
    };
    const next = apexes[i + 1];
    if (next?.side !== outside.side || next.from > outside.to) return [apexes[i], outside];
    next.from = Math.min(next.from, outside.from);
    return [apexes[i]];
  });
}

function colourOf(surface: RoadSurface, theme: Theme): Colour {
  return surface === 'tarmac' ? darken(theme.road, 0.1) : SURFACE_COLOURS[surface];
}

function addSurface(mesh: MeshBuilder, from: Section, to: Section, theme: Theme): void {
  const { surface, left, right } = from.stretch;
  const colour = colourOf(surface, theme);
  // Tyres darken the middle of tarmac, and sweep loose stones and snow to the sides.
  const middle = darken(colour, surface === 'ice' ? 0.04 : 0.14);
  const rim = surface === 'ice' ? mix(colour, 0xffffff, 0.55) : mix(colour, WHITE, 0.06);
  [left, right].forEach((kind, side) => {
    const sign = 2 * side - 1;
    const edge: Offset = ({ edges }) => sign * edges[side];
    mesh.tag = lying(surface, GRAINS[surface === 'tarmac' ? 'asphalt' : surface]);
    // Inside a folded corner, and at a junction, all up to the barrier is road.
    const isPaved = ({ edges, reaches }: Section): boolean => reaches[side] <= edges[side];
    const paved: Offset = (at) => edge(at) + (isPaved(at) ? sign * UNDERLAP : 0);
    strip(mesh, from, to, () => 0, paved, middle, rim);
    if (isPaved(from) && isPaved(to)) return;
    const isGrass = kind !== 'gravel';
    const base = isGrass ? grassOf(theme) : mix(SURFACE_COLOURS.gravel, WHITE, 0.3);
    const isMown = isGrass && Math.floor(from.distance / 40) % 2 === 0;
    const tone = isMown ? darken(base, 0.06) : base;
    mesh.tag = isGrass ? lying('grass', GRAINS.grass) : lying('trap', GRAINS.gravel);
    const inner: Offset = (at) => edge(at) - sign * UNDERLAP;
    const outer: Offset = ({ reaches }) => sign * (reaches[side] + UNDERLAP);
    strip(mesh, from, to, inner, outer, tone, darken(tone, 0.08));
  });
}

/** Run-off is green in every setting, so that it is never taken for gravel or ice. */
function grassOf({ verge }: Theme): Colour {
  return mix(SURFACE_COLOURS.grass, verge, 0.3);
}

/** Whether the road has an edge of its own on a side: not at a junction or inside a folded corner. */
function hasEdge(from: Section, to: Section, side: number): boolean {
  const isCut = ({ reaches, walls, edges }: Section): boolean =>
    reaches[side] < walls[side] && edges[side] === reaches[side];
  return from.stretch.surface === 'tarmac' && !from.isJunction && !isCut(from) && !isCut(to);
}

function addLines(mesh: MeshBuilder, from: Section, to: Section, theme: Theme): void {
  mesh.tag = lying('line', GRAINS.paint);
  const sides = [0, 1].filter((side) => hasEdge(from, to, side));
  for (const side of sides) {
    const inset =
      (units: number): Offset =>
      ({ edges }) =>
        (2 * side - 1) * (edges[side] - units);
    strip(mesh, from, to, inset(LINE_INSET), inset(LINE_INSET + LINE_WIDTH), WHITE);
  }
  const span = to.distance - from.distance;
  if (sides.length < 2 || span === 0) return;
  const paint = mix(theme.road, WHITE, 0.55);
  const first = Math.floor(from.distance / DASH_PERIOD) * DASH_PERIOD;
  for (let dash = first; dash < to.distance; dash += DASH_PERIOD) {
    const [begin, end] = [Math.max(dash, from.distance), Math.min(dash + DASH, to.distance)];
    if (begin >= end) continue;
    const [a, b] = [begin, end].map((at) => between(from, to, (at - from.distance) / span));
    strip(
      mesh,
      a,
      b,
      () => -0.6,
      () => 0.6,
      paint,
    );
  }
}

function kerbPatch(line: CentreLine, { side, from, to }: Kerb): Patch {
  const count = Math.ceil((to - from) / KERB_STRIPE);
  const ends = [from, (from + to) / 2, to].map((at) => sectionAt(line, at));
  return {
    ...circleRound([ends[1]], (to - from) / 2 + Math.max(...ends.map(({ edges }) => edges[side]))),
    range: PAINT_RANGE,
    build({ ground }) {
      ground.tag = lying('kerb', GRAINS.paint);
      const sections = Array.from({ length: count + 1 }, (_, i) =>
        sectionAt(line, from + ((to - from) * i) / count),
      );
      addKerb(ground, sections, side);
    },
  };
}

/** Stripes are measured along the kerb, which is shorter than the road inside a bend. */
function addKerb(mesh: MeshBuilder, sections: readonly Section[], side: number): void {
  const sign = 2 * side - 1;
  const [begin, end] = [sections[0], sections[sections.length - 1]];
  // It lies half on the run-off, where there is any, and tapers at its ends.
  const outer: Offset = ({ edges, reaches }) =>
    sign * Math.min(reaches[side], edges[side] + KERB_WIDTH / 2);
  let along = 0;
  for (let i = 1; i < sections.length; i++) {
    const [from, to] = [sections[i - 1], sections[i]];
    const span = distance(beside(from, outer(from)), beside(to, outer(to)));
    if (!hasEdge(from, to, side) || to.isJunction) continue;
    const taper = (share: number): number =>
      Math.min(from === begin ? 0.4 + 0.6 * share : 1, to === end ? 1 - 0.6 * share : 1);
    for (
      let stripe = Math.floor(along / KERB_STRIPE);
      stripe * KERB_STRIPE < along + span;
      stripe++
    ) {
      const shares = [stripe, stripe + 1].map((at) =>
        clamp((at * KERB_STRIPE - along) / span, 0, 1),
      );
      const [a, b] = shares.map((share) => between(from, to, share));
      const inner: Offset = (at) => outer(at) - sign * KERB_WIDTH * taper(shares[Number(at === b)]);
      const colour = stripe % 2 ? WHITE : RED;
      strip(mesh, a, b, inner, outer, darken(colour, 0.12), mix(colour, 0xffffff, 0.08));
    }
    along += span;
  }
}
