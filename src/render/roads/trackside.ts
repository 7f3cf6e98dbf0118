// Where the signs, the buildings and the hills stand. Placing them is quick; they are built later.

import type { Point } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';
import { createGenerator, type Generator, pick, random, randomBetween } from '../../sim/random.ts';
import { BARRIER, type CentreLine } from '../../sim/road.ts';
import { beside } from '../../track/roads/curve.ts';
import { grown } from '../kit/mesh-builder.ts';
import { extentOf } from '../kit/prop-shape.ts';
import { flag, grandstand, hoarding, pitGarages, tent, tyreStack } from '../scenery/buildings.ts';
import type { Model, Theme } from '../scenery/model.ts';
import { type Prop, SIGHT_SLOPE } from '../scenery/sites.ts';
import type { Corner } from './corners.ts';
import { FAR_FROM_ROAD, type LandMap } from './land.ts';
import { type Circle, type Plots, SURVEYED } from './plots.ts';
import { NIMBLE } from './props.ts';
import { headingOf, sectionAt } from './sections.ts';
import { BRAKING_BOARDS, CHEVRONS, gantry } from './signs.ts';

/** Units from the camera within which each kind of prop is drawn. */
const RANGES = { small: 650, sign: 900, building: 1300, landform: 3000 };
/** Units along the road: between braking boards, between chevrons, and between other props. */
const BOARD_SPACING = 75;
const CHEVRON_SPACING = 30;
const PROP_SPACING = 105;
/** Units between hills, and from one to any barrier. */
const LANDFORM_SPACING = 430;
const LANDFORM_SETBACK = 120;
/** Units that a prop at the barrier may be tall without hiding a car that is against it. */
const LOW = 7;
/** Units of radius. */
const APEX_CLEARING = 52;

export interface Placed extends Prop {
  range: number;
}

export interface Surroundings {
  theme: Theme;
  plots: Plots;
  map: LandMap;
}

/** Hands out the places beside the raced road. */
export class Trackside {
  readonly props: Placed[] = [];
  private readonly generator: Generator;

  constructor(
    private readonly line: CentreLine,
    private readonly surroundings: Surroundings,
  ) {
    this.generator = createGenerator(Math.round(line.length));
  }

  /** Its legs stand on the barriers, so there is none where a junction leaves those out. */
  addGantry(at: number, hasLights: boolean): void {
    const section = sectionAt(this.line, at);
    if (section.isJunction) return;
    const [left, right] = section.walls;
    const model = gantry((left + right + BARRIER) / 2, hasLights);
    const heading = headingOf(section) + TAU / 4;
    const place = beside(section, (right - left) / 2);
    this.props.push({ ...place, model, heading, base: 0, scale: 1, range: RANGES.building });
    for (const leg of [-left, right])
      this.surroundings.plots.take({ ...beside(section, leg), radius: 12 });
  }

  /** Drivers must see into a corner, so nothing grows just inside its apex. */
  clearApexes(corners: readonly Corner[]): void {
    for (const { inside, at } of corners) {
      const apex = sectionAt(this.line, at(0.5));
      const centre = beside(apex, (2 * inside - 1) * apex.walls[inside]);
      this.surroundings.plots.clear({ ...centre, radius: APEX_CLEARING });
    }
  }

  addSigns(corners: readonly Corner[]): void {
    const { closed, length } = this.line;
    corners.forEach(({ inside, entry, at, isSlow }, i) => {
      if (!isSlow) return;
      const before = corners.at(i - 1) as Corner;
      const clearFrom = i > 0 ? before.at(0.7) : closed ? before.at(0.7) - length : 0;
      const turnIn = Math.max(entry, at(0.12) - BOARD_SPACING / 2);
      BRAKING_BOARDS.forEach((board, count) => {
        const place = turnIn - BOARD_SPACING * (count + 0.5);
        if (place < clearFrom) return;
        for (const side of [1 - inside, inside])
          if (this.put(board, place, side, 1, RANGES.sign, 1)) break;
      });
      const count = Math.min(6, 3 + Math.floor((at(0.7) - at(0.25)) / CHEVRON_SPACING));
      for (let sign = 0; sign < count; sign++) {
        const place = at(0.25 + (0.45 * sign) / (count - 1));
        this.put(CHEVRONS[inside], place, 1 - inside, 1, RANGES.sign, 0.45);
      }
    });
  }

  /** Pits and grandstands at a lap's start and its slowest corners; a camp at each end of a stage. */
  addBuildings(corners: readonly Corner[]): void {
    const { closed, length } = this.line;
    const near = (model: Model, at: number, sides: number[], setback: number): void => {
      for (const shift of [0, 60, -60, 130, 220]) {
        if (sides.some((side) => this.put(model, at + shift, side, setback, RANGES.building)))
          return;
      }
    };
    if (closed) {
      near(grandstand, 150, [0, 1], 36);
      near(pitGarages, 110, [1, 0], 14);
      near(grandstand, 300, [1, 0], 36);
    }
    for (const end of closed ? [0] : [0, length]) {
      for (let i = 0; i < 12; i++) this.put(flag, end - 40 + 34 * (i >> 1), i % 2, 3, RANGES.small);
      for (let i = 0; i < 5; i++) this.put(tent, end + 50 * i, i % 2, 18, RANGES.sign);
    }
    let lastStand = 0;
    for (const { inside, at, isSlow, exit } of corners) {
      if (isSlow) this.put(tyreStack, at(0.85), 1 - inside, 1, RANGES.small);
      this.put(hoarding, exit + 20, 1 - inside, 13, RANGES.sign);
      if (!closed || !isSlow || at(0.5) - lastStand < 1100) continue;
      if (this.put(grandstand, at(0.45), 1 - inside, 40, RANGES.building)) lastStand = at(0.5);
    }
  }

  /** The setting's landmarks, and the odd tent, flag and hoarding, all along the road. */
  addRoadside(): void {
    const { generator, line } = this;
    const { landmarks } = this.surroundings.theme;
    for (let at = 0; at < line.length; at += PROP_SPACING) {
      const side = Math.round(random(generator));
      for (const [model, count, setback] of landmarks) {
        // The counts are for a lap about this many spacings long.
        if (random(generator) > count / 18) continue;
        const isSlender = model.radius < LOW;
        this.put(model, at, side, isSlender ? 1 : setback / 2, RANGES.building);
        if (isSlender) this.put(model, at + PROP_SPACING / 2, 1 - side, 1, RANGES.sign);
      }
      const model = pick(generator, [hoarding, tent, flag, tyreStack]);
      if (random(generator) < (line.closed ? 0.5 : 0.2))
        this.put(
          model,
          at + 30,
          1 - side,
          model === hoarding || model === tent ? 13 : 2,
          RANGES.small,
        );
    }
  }

  /** Hills, mesas, peaks or islands, wherever the road leaves room, and all round it. */
  addLandforms(): void {
    const { generator } = this;
    const { theme, map, plots } = this.surroundings;
    const model = theme.landform;
    const area = grown(map.area, LANDFORM_SPACING);
    for (let top = area.y; top < area.y + area.h; top += LANDFORM_SPACING) {
      for (let left = area.x; left < area.x + area.w; left += LANDFORM_SPACING) {
        const [x, y] = [left, top].map((from) => from + LANDFORM_SPACING * random(generator));
        const gap = map.gapAt({ x, y });
        const room = theme.sea ? map.offshoreAt({ x, y }) : gap - LANDFORM_SETBACK;
        const scale = Math.min(room / model.radius, randomBetween(generator, 1.3, 2.8));
        const isLeftOut = random(generator) < (gap < FAR_FROM_ROAD ? 0.15 : 0.5);
        if (scale < 0.9 || isLeftOut || plots.hasRectWithin({ x, y }, model.radius * scale))
          continue;
        const heading = TAU * random(generator);
        this.props.push({ model, x, y, heading, scale, base: 0, range: RANGES.landform });
        plots.take({ x, y, radius: 0.8 * model.radius * scale });
      }
    }
  }

  /** Behind the barrier, facing the road, or turned by a share of a right angle to face the drivers. */
  private put(
    model: Model,
    at: number,
    side: number,
    setback: number,
    range: number,
    facing = 0,
  ): boolean {
    const { plots, map, theme } = this.surroundings;
    const section = sectionAt(this.line, at);
    const sign = 2 * side - 1;
    const heading = headingOf(section) + (TAU / 4) * (2 * side - sign * facing);
    for (const more of facing ? [0, 4] : [0, 10, 22]) {
      const out = section.walls[side] + BARRIER + model.radius + setback + more;
      const prop = { ...beside(section, sign * out), model, heading, base: 0, scale: 1, range };
      // A prop too large to give way must be low enough to be seen over.
      const needed = extentOf(prop) > NIMBLE ? (model.height - LOW) / SIGHT_SLOPE - BARRIER : 0;
      const circles = footprintOf(prop);
      const fits = (circle: Circle): boolean => {
        const gap = plots.setbackAt(circle);
        const isDry = !theme.sea || map.offshoreAt(circle, gap) < -circle.radius;
        return gap >= Math.min(SURVEYED, circle.radius + needed) && isDry && plots.isFree(circle);
      };
      if (!circles.every(fits)) continue;
      for (const circle of circles) {
        // Nothing grows between it and the road, or before a sign.
        const ahead = { x: -Math.sin(heading), y: Math.cos(heading) };
        const clearing = facing ? 22 : (setback + more) / 2 + model.radius;
        plots.take(circle);
        plots.clear({ ...shifted(circle, ahead, clearing), radius: facing ? 16 : clearing });
      }
      this.props.push(prop);
      return true;
    }
    return false;
  }
}

/** Circles that cover a prop. */
export function footprintOf({ model, x, y, heading, scale }: Prop): Circle[] {
  const { radius, reach = 0 } = model;
  const steps = Math.ceil(reach / radius);
  const way = { x: Math.cos(heading), y: Math.sin(heading) };
  return Array.from({ length: 2 * steps + 1 }, (_, i) => ({
    ...shifted({ x, y }, way, steps && (i / steps - 1) * reach * scale),
    radius: radius * scale,
  }));
}

function shifted({ x, y }: Point, way: Point, units: number): Point {
  return { x: x + way.x * units, y: y + way.y * units };
}
