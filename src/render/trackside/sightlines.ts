import { distance, distanceToSegment, type Point } from '../../sim/geometry.ts';
import { clamp, length, lerp } from '../../sim/maths.ts';
import { clearanceAt, hasClearLine, type Walls } from '../../sim/walls.ts';
import { extentOf, type PropShape } from '../kit/prop-shape.ts';
import { BARRIER_HEIGHT } from '../scenery/walls.ts';
import type { Stage } from '../stage.ts';

/** A point above the ground. */
export interface Eye extends Point {
  height: number;
}

/** Units: how high on a car must be seen, and the room kept round a camera and along its line of sight. */
const SEEN_HEIGHT = 4;
const ELBOW_ROOM = 7;
const MARGIN = 2;
/** Units a side of a square of ground, more than the squares in a row, and units between looks along a line. */
const [SQUARE, SQUARES_A_ROW, STRIDE] = [96, 4096, 32];

/** An upright cylinder. */
interface Column extends Point {
  radius: number;
  low: number;
  high: number;
}

function columnsOf({ model, x, y, heading, scale, base }: PropShape): Column[] {
  const { radius, height, reach = 0, headroom = 0 } = model;
  const steps = Math.ceil(reach / radius);
  return Array.from({ length: 2 * steps + 1 }, (_, i) => {
    const along = steps && (i / steps - 1) * reach * scale;
    return {
      x: x + Math.cos(heading) * along,
      y: y + Math.sin(heading) * along,
      radius: radius * scale,
      low: i > 0 && i < 2 * steps ? headroom * scale : 0,
      high: base + height * scale,
    };
  });
}

/** What can be seen from where, among a track's walls and props. */
export class Sightlines {
  /** By square of ground, those that could be in the way of a line that crosses it. */
  private readonly squares = new Map<number, Column[]>();

  constructor(
    private readonly walls: Walls,
    private readonly stage: Pick<Stage, 'propsNear'>,
  ) {}

  /** Whether a camera has room there, and a clear view of a car. */
  sees(eye: Eye, car: Point): boolean {
    if (!this.isOverWalls(eye, car)) return false;
    const strides = Math.ceil(distance(eye, car) / STRIDE) || 1;
    let before: Column[] | undefined;
    for (let stride = 0; stride <= strides; stride++) {
      const share = stride / strides;
      const columns = this.columnsAt(lerp(eye.x, car.x, share), lerp(eye.y, car.y, share));
      if (columns !== before && columns.some((column) => hides(column, eye, car))) return false;
      before = columns;
    }
    return true;
  }

  private columnsAt(x: number, y: number): Column[] {
    const [across, down] = [Math.floor(x / SQUARE), Math.floor(y / SQUARE)];
    const key = across + SQUARES_A_ROW * down;
    let columns = this.squares.get(key);
    if (!columns) {
      const centre = { x: (across + 0.5) * SQUARE, y: (down + 0.5) * SQUARE };
      const reach = SQUARE * Math.SQRT1_2 + STRIDE / 2 + MARGIN;
      columns = (this.stage.propsNear?.(centre, reach) ?? [])
        .filter((prop) => distance(prop, centre) < reach + extentOf(prop))
        .flatMap(columnsOf);
      this.squares.set(key, columns);
    }
    return columns;
  }

  private isOverWalls(eye: Eye, car: Point): boolean {
    const isLow = eye.height < BARRIER_HEIGHT + MARGIN;
    if (isLow && clearanceAt(this.walls, eye.x, eye.y, MARGIN) < MARGIN) return false;
    const share = Math.min(1, (BARRIER_HEIGHT - SEEN_HEIGHT) / (eye.height - SEEN_HEIGHT));
    const clear = { x: lerp(car.x, eye.x, share), y: lerp(car.y, eye.y, share) };
    return hasClearLine(this.walls, car, clear, 0);
  }
}

function hides({ x, y, radius, low, high }: Column, eye: Eye, car: Point): boolean {
  const reach = radius + ELBOW_ROOM;
  if (x + reach < Math.min(eye.x, car.x) || x - reach > Math.max(eye.x, car.x)) return false;
  if (y + reach < Math.min(eye.y, car.y) || y - reach > Math.max(eye.y, car.y)) return false;
  const isLevel = eye.height > low - ELBOW_ROOM && eye.height < high + ELBOW_ROOM;
  if (isLevel && length(x - eye.x, y - eye.y) < reach) return true;
  if (distanceToSegment(car, eye, x, y) > radius + MARGIN) return false;
  const range = distance(car, eye);
  const along = ((x - car.x) * (eye.x - car.x) + (y - car.y) * (eye.y - car.y)) / range;
  const heightAt = (units: number): number =>
    lerp(SEEN_HEIGHT, eye.height, clamp(units / range, 0, 1));
  return heightAt(along - radius) < high + MARGIN && heightAt(along + radius) > low - MARGIN;
}
