import { lerp } from '../../sim/maths.ts';

/** 0xRRGGBB. The shaders work on these display values directly, with no conversion per pixel. */
export type Colour = number;

export const WHITE: Colour = 0xfbf7ee;
export const RED: Colour = 0xe5403a;
export const CHARCOAL: Colour = 0x2b2a33;

/** Red (0), green (1) or blue (2), from 0 to 1. */
export function channel(colour: Colour, index: number): number {
  return ((colour >> (16 - 8 * index)) & 0xff) / 255;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  let mixed = 0;
  for (let index = 0; index < 3; index++) {
    mixed = (mixed << 8) | Math.round(255 * lerp(channel(from, index), channel(to, index), share));
  }
  return mixed;
}

/** Towards a cool dark, as shade is under a blue sky. */
export function darken(colour: Colour, share: number): Colour {
  return mix(colour, 0x141c33, share);
}
