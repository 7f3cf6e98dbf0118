import { distance, type Point, type Rect, turned } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';
import { createGenerator, type Generator, pick, random, randomBetween } from '../../sim/random.ts';
import { AT_ORIGIN, type MeshBuilder } from '../kit/mesh-builder.ts';
import { preferences } from '../preferences.ts';
import { flag, grandstand, hoarding, pitGarages, tent, tyreStack } from './buildings.ts';
import { SHORE } from './ground.ts';
import { type Layout, pointBy } from './layout.ts';
import type { Model, Theme } from './model.ts';
import { type Prop, Sites } from './sites.ts';

/** Units past the ground that trees grow in. */
export const WOODS_DEPTH = 190;

/** Triangles for the walls and props of a ground of the usual size, and the fewest for props. */
const TRIANGLES = 12_300;
const MIN_TRIANGLES = 9500;
const USUAL_PERIMETER = 2600;
const MAX_SPOTS = 600;

/** A place on the edge of the road, with the heading of a model that faces the road there. */
interface Spot extends Point {
  heading: number;
}

/** Puts buildings by the road nearest to `focus`, and nature everywhere else. Always the same. */
export function addDressing(mesh: MeshBuilder, layout: Layout, theme: Theme, focus: Point): Prop[] {
  const { w, h } = layout.size;
  const generator = createGenerator(w + 7 * h + 31 * layout.edges.length);
  const sites = new Sites(layout);
  const roominess = Math.max(1, (2 * (w + h)) / USUAL_PERIMETER) ** 0.8;
  const first = mesh.triangles;
  const budget = Math.max(MIN_TRIANGLES, TRIANGLES - first) * roominess * preferences.scenery;
  const hasSpent = (share: number): boolean => mesh.triangles - first >= share * budget;

  const put = (model: Model, { x, y }: Point, heading: number, scale: number): boolean => {
    if (!sites.claim(model, x, y, heading, scale)) return false;
    mesh.placement = sites.props[sites.props.length - 1];
    model.build(mesh, theme, generator);
    mesh.placement = AT_ORIGIN;
    return true;
  };
  const line = (model: Model, count: number, spots: readonly Spot[], setback: number): void => {
    let left = count;
    for (const { x, y, heading } of spots) {
      const behind = (by: number): Point => ({
        x: x + Math.sin(heading) * by,
        y: y - Math.cos(heading) * by,
      });
      if (left > 0 && [0, 9, 18].some((more) => put(model, behind(setback + more), heading, 1)))
        left--;
    }
  };
  const scatter = (
    models: readonly Model[],
    share: number,
    largest: number,
    place: () => Point,
  ): void => {
    for (let tries = 0; tries < 1500 * roominess && !hasSpent(share); tries++) {
      const [model, point, heading] = [pick(generator, models), place(), TAU * random(generator)];
      const scale = largest * randomBetween(generator, 0.7, 1);
      if (!put(model, point, heading, scale)) put(model, point, heading, 0.7 * scale);
    }
  };
  const outside = (near: number, far: number) => (): Point =>
    pointRound(layout, near + (far - near) * random(generator) ** 1.5, generator);

  const spots = spotsOf(layout, generator);
  const nearest = spots.toSorted((a, b) => distance(a, focus) - distance(b, focus));
  line(pitGarages, 1, nearest, 40);
  line(grandstand, 2, nearest, 59);
  line(grandstand, Math.floor(roominess), spots, 59);
  for (const [model, count, setback] of theme.landmarks)
    line(model, count * roominess, spots, setback);
  line(hoarding, 10 * roominess, spots, 20);
  line(tent, 7 * roominess, spots, 34);
  line(flag, 18 * roominess, spots, 38);
  line(tyreStack, 7 * roominess, spots, 15);

  // The far distance has its share however much the buildings took.
  const built = (mesh.triangles - first) / budget;
  if (theme.sea) scatter([theme.sea.afloat], built + 0.04, 1.6, outside(SHORE + 50, 480));
  scatter([theme.landform], Math.max(0.4, built + 0.12), 2.6, outside(520, 900));
  // The share of the triangles that the infields get grows with the share of the ground they cover.
  const infieldArea = layout.infields.reduce((sum, rect) => sum + rect.w * rect.h, 0);
  const planted = 0.32 * Math.sqrt(Math.min(1, infieldArea / (w * h)));
  if (planted > 0) {
    const infield = (): Point =>
      pointIn(rectAt(layout.infields, infieldArea * random(generator)), generator);
    scatter(theme.trees, 0.48 + 0.8 * planted, 1.2, infield);
    scatter(theme.undergrowth, 0.5 + planted, 1.1, infield);
  }
  scatter(theme.undergrowth, 0.54 + planted, 1.3, outside(20, 50));
  scatter(theme.trees, 1, 2.2, theme.sea ? outside(30, SHORE - 8) : outside(50, WOODS_DEPTH));
  return sites.props;
}

/** Places along the longer edges, in random order. */
function spotsOf({ edges }: Layout, generator: Generator): Spot[] {
  const spots: Spot[] = [];
  for (const edge of edges) {
    for (let along = 30; along < edge.length - 30; along += 20) {
      const [x, , y] = pointBy(edge, along, 0, 0);
      const swap = Math.floor(random(generator) * (spots.length + 1));
      spots.push(spots[swap]);
      spots[swap] = { x, y, heading: Math.atan2(edge.dy, edge.dx) };
    }
  }
  return spots.slice(0, MAX_SPOTS);
}

/** The rect in which a running total of the areas passes `area`. */
function rectAt(rects: readonly Rect[], area: number): Rect {
  let left = area;
  for (const rect of rects) {
    left -= rect.w * rect.h;
    if (left < 0) return rect;
  }
  return rects[0];
}

function pointIn(rect: Rect, generator: Generator): Point {
  const { x, y, w, h } = rect;
  return turned(rect, { x: x + w * random(generator), y: y + h * random(generator) });
}

/** A random point on the rectangle that is `gap` outside the ground. */
function pointRound({ size }: Layout, gap: number, generator: Generator): Point {
  const [w, h] = [size.w + 2 * gap, size.h + 2 * gap];
  const along = random(generator) * (w + h);
  const far = Math.round(random(generator));
  return along < w
    ? { x: along - gap, y: far * h - gap }
    : { x: far * w - gap, y: along - w - gap };
}
