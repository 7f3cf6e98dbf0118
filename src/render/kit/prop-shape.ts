import type { Pose } from '../../sim/car.ts';

/** The room that something by the road takes up, at scale 1. */
export interface Bulk {
  /** It fits in this radius and height. */
  radius: number;
  height: number;
  /** Half its length along x, if it is long: it then fits within `radius` of that line. */
  reach?: number;
  /** It stands on its two ends, and is open under this height between them. */
  headroom?: number;
}

/** A prop, as far as a camera must know it. */
export interface PropShape extends Pose {
  model: Bulk;
  /** The height that it stands on. */
  base: number;
  scale: number;
}

export function extentOf({ model, scale }: PropShape): number {
  return (model.radius + (model.reach ?? 0)) * scale;
}
