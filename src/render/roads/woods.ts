// Trees and undergrowth, which crowd the road and thin out away from it.

import type { Point } from '../../sim/geometry.ts';
import { lerp, TAU } from '../../sim/maths.ts';
import { pick, random, randomBetween } from '../../sim/random.ts';
import { preferences } from '../preferences.ts';
import type { Prop } from '../scenery/sites.ts';
import { FAR_FROM_ROAD, swellAt } from './land.ts';
import type { Patch } from './patches.ts';
import { PLOT, SURVEYED } from './plots.ts';
import { addProp, generatorAt, NIMBLE } from './props.ts';
import type { Surroundings } from './trackside.ts';

/** Each storey has one place in each square of its own grid, so a plot is planted without its neighbours. */
export interface Storey {
  kind: 'trees' | 'undergrowth';
  /** Squares along a plot. */
  squares: number;
  range: number;
  scales: [number, number];
  /** Units from the barriers, within which it grows, and the share of places that it takes at each end. */
  belt: [number, number];
  shares: [number, number];
}

export const STOREYS: Storey[] = [
  {
    kind: 'trees',
    squares: 3,
    range: 1500,
    scales: [1.4, 1.9],
    belt: [26, 380],
    shares: [0.9, 0.12],
  },
  {
    kind: 'trees',
    squares: 7,
    range: 720,
    scales: [0.85, 1.4],
    belt: [8, 120],
    shares: [0.9, 0.15],
  },
  {
    kind: 'undergrowth',
    squares: 10,
    range: 420,
    scales: [0.6, 1.2],
    belt: [3, 50],
    shares: [0.7, 0.15],
  },
];

/** Units past a plot that its trees and their shadows reach. */
const OVERHANG = 40;
/** Crowns may mingle: plants keep only this share of their radii off other props. */
const CROWDING = 0.7;

export function woodPatches(surroundings: Surroundings): Patch[] {
  const { map, theme } = surroundings;
  const { area } = map;
  const patches: Patch[] = [];
  for (let y = PLOT * Math.floor(area.y / PLOT); y < area.y + area.h; y += PLOT) {
    for (let x = PLOT * Math.floor(area.x / PLOT); x < area.x + area.w; x += PLOT) {
      const centre = { x: x + PLOT / 2, y: y + PLOT / 2 };
      const gap = map.gapAt(centre);
      for (const storey of STOREYS) {
        if (gap >= Math.min(FAR_FROM_ROAD, storey.belt[1] + 0.8 * PLOT)) continue;
        patches.push({
          ...centre,
          radius: PLOT * Math.SQRT1_2 + OVERHANG,
          range: storey.range,
          build(builders) {
            for (const plant of plantsOn({ x, y }, storey, surroundings))
              addProp(builders, plant, storey.range, theme);
          },
        });
      }
    }
  }
  return patches;
}

/** Gives the plants of every plot that comes within so many units of a point. */
export function plantFinder(surroundings: Surroundings): (point: Point, radius: number) => Prop[] {
  const known = new Map<string, Prop[]>();
  return (point, radius) => {
    const reach = radius + NIMBLE;
    const plots: Prop[][] = [];
    for (let y = PLOT * Math.floor((point.y - reach) / PLOT); y < point.y + reach; y += PLOT) {
      for (let x = PLOT * Math.floor((point.x - reach) / PLOT); x < point.x + reach; x += PLOT) {
        const key = `${x} ${y}`;
        const plants =
          known.get(key) ?? STOREYS.flatMap((storey) => plantsOn({ x, y }, storey, surroundings));
        known.set(key, plants);
        plots.push(plants);
      }
    }
    return plots.flat();
  };
}

/** One storey of the plot whose top left corner is given. */
export function plantsOn(
  corner: Point,
  storey: Storey,
  { theme, plots, map }: Surroundings,
): Prop[] {
  const { kind, squares, scales, belt, shares } = storey;
  const generator = generatorAt(corner, squares);
  const plants: Prop[] = [];
  for (let square = 0; square < squares * squares; square++) {
    const x =
      corner.x + (((square % squares) + randomBetween(generator, 0.15, 0.85)) * PLOT) / squares;
    const y =
      corner.y +
      ((Math.floor(square / squares) + randomBetween(generator, 0.15, 0.85)) * PLOT) / squares;
    const rough = map.gapAt({ x, y });
    if (rough > belt[1] + 40) continue;
    const exact = plots.setbackAt({ x, y });
    const gap = exact < SURVEYED ? exact : Math.max(SURVEYED, rough);
    if (gap < belt[0] || gap > belt[1]) continue;
    // Copses and clearings keep one corner from looking like the next.
    const cover = Math.min(1.15, 0.2 + 1.7 * swellAt({ x, y }, 260)) * preferences.scenery;
    const share = lerp(shares[0], shares[1], Math.sqrt((gap - belt[0]) / (belt[1] - belt[0])));
    if (random(generator) > share * cover) continue;
    const offshore = theme.sea ? map.offshoreAt({ x, y }, gap) : -Infinity;
    const isAfloat = offshore > 50 && storey === STOREYS[0] && random(generator) < 0.25;
    if (offshore > -14 && !isAfloat) continue;
    const model = isAfloat && theme.sea ? theme.sea.afloat : pick(generator, theme[kind]);
    const scale = Math.min(
      randomBetween(generator, ...scales),
      Math.min(gap - 1, NIMBLE) / model.radius,
    );
    if (
      scale < 0.8 * scales[0] ||
      !plots.isFreeToPlant({ x, y, radius: CROWDING * model.radius * scale })
    )
      continue;
    plants.push({ model, x, y, scale, base: 0, heading: TAU * random(generator) });
  }
  return plants;
}
