import { distance, distanceToRect, type Point, type Rect } from '../../sim/geometry.ts';
import { RectIndex } from '../../sim/rect-index.ts';
import { clearanceAt } from '../../sim/walls.ts';
import { DEFAULT_CHASE } from '../camera/chase.ts';
import type { Placement } from '../kit/mesh-builder.ts';
import { INFIELD_HEIGHT } from './ground.ts';
import { type Layout, RIM } from './layout.ts';
import type { Model } from './model.ts';
import { BARRIER_HEIGHT } from './walls.ts';

export interface Prop extends Placement {
  model: Model;
}

/** The rise, per unit back from the road, of the chase camera's line of sight to the car. */
export const SIGHT_SLOPE = DEFAULT_CHASE.height / DEFAULT_CHASE.distance;
/** Units that props on an infield stay under, so that the road beyond it can be seen. */
const INFIELD_CEILING = 36;

/** Units from the road, which the barrier takes up. */
const MIN_SETBACK = 6;
/** Units from the road at which anything is out of the camera's way. */
const FAR = 90;
/** Crowns may mingle: props keep only this share of their radii apart. */
const CROWDING = 0.62;
/** Units a side of a plot, and more than the plots in a row. */
const PLOT = 128;
const PLOTS_A_ROW = 1024;

interface Spot extends Point {
  radius: number;
}

function plotsOf({ x, y, radius }: Spot): number[] {
  const reach = CROWDING * radius;
  const plots: number[] = [];
  for (let row = Math.floor((y - reach) / PLOT); row * PLOT <= y + reach; row++) {
    for (let column = Math.floor((x - reach) / PLOT); column * PLOT <= x + reach; column++) {
      plots.push(row * PLOTS_A_ROW + column);
    }
  }
  return plots;
}

/** Hands out places for props: off the road, clear of each other, and never in front of the car. */
export class Sites {
  readonly props: Prop[] = [];
  /** By each plot of ground that they reach into. */
  private readonly taken = new Map<number, Spot[]>();
  private readonly infields: RectIndex<Rect>;

  constructor(private readonly layout: Layout) {
    this.infields = new RectIndex(layout.infields, layout.size);
  }

  /** Adds the prop if it fits, and says whether it did. */
  claim(model: Model, x: number, y: number, heading: number, scale: number): boolean {
    const radius = model.radius * scale;
    const reach = (model.reach ?? 0) * scale;
    const steps = Math.ceil(reach / radius);
    const spots = Array.from({ length: 2 * steps + 1 }, (_, i) => {
      const along = steps && (i / steps - 1) * reach;
      return { x: x + Math.cos(heading) * along, y: y + Math.sin(heading) * along, radius };
    });
    const base = this.infields.lastAt(x, y) ? INFIELD_HEIGHT : 0;
    const top = base + model.height * scale;
    const fits = (spot: Spot): boolean =>
      (base ? this.isOnInfield(spot, radius, top) : this.isOutside(spot, radius)) &&
      this.isOutOfSight(spot, radius, top) &&
      this.isApart(spot);
    if (!spots.every(fits)) return false;
    // Nothing may lean into a building.
    for (const spot of spots) this.take(reach ? { ...spot, radius: 1.5 * radius } : spot);
    this.props.push({ model, x, y, base, heading, scale });
    return true;
  }

  private take(spot: Spot): void {
    for (const plot of plotsOf(spot)) this.taken.set(plot, [...(this.taken.get(plot) ?? []), spot]);
  }

  private isApart(spot: Spot): boolean {
    const crowds = (other: Spot): boolean =>
      distance(spot, other) <= CROWDING * (spot.radius + other.radius);
    return !plotsOf(spot).some((plot) => this.taken.get(plot)?.some(crowds));
  }

  private isOnInfield({ x, y }: Point, radius: number, top: number): boolean {
    const isLevel = (corner: number): boolean =>
      !!this.infields.lastAt(
        x + (corner & 1 ? radius : -radius),
        y + (corner & 2 ? radius : -radius),
      );
    return top <= INFIELD_CEILING && !!this.infields.lastAt(x, y) && [0, 1, 2, 3].every(isLevel);
  }

  private isOutside({ x, y }: Point, radius: number): boolean {
    return distanceToRect({ x: 0, y: 0, ...this.layout.size }, x, y) > radius + RIM;
  }

  private isOutOfSight({ x, y }: Point, radius: number, top: number): boolean {
    const setback = clearanceAt(this.layout.roadside, x, y, 2 * FAR + radius) - radius;
    return (
      setback >= FAR || (setback >= MIN_SETBACK && top <= BARRIER_HEIGHT + SIGHT_SLOPE * setback)
    );
  }
}
