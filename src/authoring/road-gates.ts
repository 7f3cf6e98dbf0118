import { overlaps, type Rect } from '../sim/geometry.ts';
import { atan2, toDegrees } from '../sim/maths.ts';
import type { Start } from '../sim/track.ts';
import { type Step, tilesBetween } from './lap-walk.ts';
import type { Paving } from './paving.ts';

/** A gate that could stand just ahead of a step. */
interface Site {
  gate: Rect;
  /** Higher is better: it reaches from wall to wall, is narrow, and is well clear of corners. */
  merit: number;
}

/** Units along the road. */
const THICKNESS = 14;
const LONGEST_LEG = 750;
const GRID_LENGTH = 150;
const RUN_TO_FIRST_CORNER = 120;
/** Units from the middle of the road to pole, so that two files of cars straddle it. */
const POLE_OFFSET = 11;
/** Tiles by which a leg may be longer than the shortest way between its ends. */
const DETOUR = 2;
/** The cost of each tile of a leg that doubles back, for where all other gates would overlap. */
const LAST_RESORT = 1000;
/** Tiles past the edge of a road within which a gate looks for a wall; enough for a turning bay. */
const WALL_SEARCH = 6;

/**
 * Between one gate and the next the road never doubles back by more than a tile, so no other way is
 * shorter, however the road crosses or touches itself.
 */
export function gatesAndStart(
  paving: Paving,
  walk: readonly Step[],
  isLoop: boolean,
): { checkpoints: Rect[]; start: Start } {
  const finish = finishOf(paving, isLoop ? walk : walk.slice(0, walk.length / 2));
  const lap = [...walk.slice(finish), ...walk.slice(0, finish + 1)];
  const sites = lap.map((step) => siteAt(paving, step));
  const last = lap.length - 1;
  const isDirect = (from: number, to: number): boolean =>
    to - from <= tilesBetween(lap[from], lap[to]) + DETOUR;
  const areApart = (a: number, b: number): boolean => !overlaps(sites[a].gate, sites[b].gate);

  // The cheapest chain of legs round the lap. Every gate costs something, and a poor one more.
  const costs = [0];
  const previous = [0];
  for (let to = 1; to <= last; to++) {
    costs[to] = Infinity;
    for (let from = to - 1; from >= 0 && (to - from) * paving.tile <= LONGEST_LEG; from--) {
      const share = ((to - from) * paving.tile) / LONGEST_LEG;
      const detour = isDirect(from, to) ? 0 : LAST_RESORT * (to - from);
      const cost = costs[from] + 2 - sites[to].merit + share * share + detour;
      if (cost < costs[to] && areApart(from, to)) [costs[to], previous[to]] = [cost, from];
    }
  }
  const checkpoints: Rect[] = [];
  for (let at = last; at > 0 && costs[at] < Infinity; at = previous[at]) {
    checkpoints.unshift(sites[at].gate);
  }
  return { checkpoints, start: poleAt(paving, lap[last - 1]) };
}

/** A place with a straight behind it for the grid, and of those the first along the road. */
function finishOf(paving: Paving, walk: readonly Step[]): number {
  const { tile, half } = paving;
  const scores = walk.map(
    (step, index) =>
      2 * Math.min((step.behind - 1) * tile, GRID_LENGTH) +
      Math.min((step.ahead - half) * tile, RUN_TO_FIRST_CORNER) +
      GRID_LENGTH * Math.min(siteAt(paving, step).merit, 0) -
      0.02 * tile * index,
  );
  return scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0);
}

function poleAt(paving: Paving, step: Step): Start {
  const { x, y } = paving.pointOf(step);
  const { way } = step;
  const offset = step.ahead > 0 ? POLE_OFFSET : 0;
  return {
    x: x + offset * Math.sign(way.y),
    y: y - offset * Math.sign(way.x),
    heading: Math.round(toDegrees(atan2(way.y, way.x))),
  };
}

function siteAt(paving: Paving, step: Step): Site {
  const { half, tile } = paving;
  const runsAlongX = Math.abs(step.way.x) >= Math.abs(step.way.y);
  const [along, across] = runsAlongX ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const line = step[along] - (step.way[along] < 0 ? 1 : 0);
  const isRoad = (at: number): boolean =>
    paving.isRoad(runsAlongX ? { x: line, y: at } : { x: at, y: line });
  const toWall = (first: number, way: number): number | undefined => {
    for (let extra = 0; extra <= WALL_SEARCH; extra++)
      if (!isRoad(first + way * extra)) return extra;
    return undefined;
  };
  const frameHooks = [toWall(step[across] - half - 1, -1), toWall(step[across] + half, 1)];
  const [before = 0, after = 0] = frameHooks;
  const [from, span] = [step[across] - half - before, 2 * half + before + after];
  const gate = paving.rectOf(
    runsAlongX ? { x: line, y: from, w: 1, h: span } : { x: from, y: line, w: span, h: 1 },
  );
  gate[along] += Math.floor((tile - THICKNESS) / 2);
  gate[runsAlongX ? 'w' : 'h'] = THICKNESS;
  const straightness = Math.min(step.behind, step.ahead - 1, 3 * half) / (3 * half);
  const openEnds = frameHooks.filter((extra) => extra === undefined).length;
  return { gate, merit: straightness - (before + after) / (2 * half) - 10 * openEnds };
}
