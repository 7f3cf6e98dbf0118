import type { BufferGeometry } from 'three';
import { buildDrift } from './drift.ts';
import { buildGt } from './gt.ts';
import { buildRally } from './rally.ts';

/** By vehicle. Each body fits the 24 by 12 box, with its nose along +x. */
export const BUILDERS: Record<string, () => BufferGeometry> = {
  gt: buildGt,
  rally: buildRally,
  drift: buildDrift,
};

export { emitPlumes } from './plumes.ts';
