import type { Point } from '../../sim/geometry.ts';
import { createGenerator, type Generator, scramble } from '../../sim/random.ts';
import { AT_ORIGIN } from '../kit/mesh-builder.ts';
import { extentOf } from '../kit/prop-shape.ts';
import type { Theme } from '../scenery/model.ts';
import type { Prop } from '../scenery/sites.ts';
import type { Builders, Patch } from './patches.ts';
import { FIXED } from './shaders.ts';

/** Units of radius. A larger prop is kept out of the camera's way, and a smaller one gives way. */
export const NIMBLE = 22;

/** The same for a place, whenever it is first seen. */
export function generatorAt({ x, y }: Point, salt = 0): Generator {
  return createGenerator(scramble(scramble(Math.round(x) + salt) + Math.round(y)));
}

export function addProp(
  { solids, dropShadows }: Builders,
  prop: Prop,
  range: number,
  theme: Theme,
): void {
  const extent = extentOf(prop);
  solids.tag = [prop.x, prop.y, range, extent <= NIMBLE ? extent : 0];
  solids.placement = prop;
  prop.model.build(solids, theme, generatorAt(prop));
  dropShadows();
  solids.placement = AT_ORIGIN;
  solids.tag = FIXED;
}

export function propPatch(prop: Prop, range: number, theme: Theme): Patch {
  const { x, y, model, scale } = prop;
  // Its shadow reaches about as far as it is tall.
  const radius = extentOf(prop) + model.height * scale;
  return { x, y, radius, range, build: (builders) => addProp(builders, prop, range, theme) };
}
