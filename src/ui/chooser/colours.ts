import type { Colour } from '../../render/kit/colour.ts';

export function cssOf(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
