import type { Colour } from './kit/colour.ts';

export interface Paint {
  id: string;
  name: string;
  colour: Colour;
  /** Of a car's stripes, if they are not white. */
  stripes?: Colour;
  /** What the colour fades to from nose to tail. */
  tail?: Colour;
}

/** A car's paint is stored as its place here, so new ones go at the end. */
export const PAINTS: readonly Paint[] = [
  { id: 'chilli', name: 'Chilli', colour: 0xe8262b },
  { id: 'cobalt', name: 'Cobalt', colour: 0x2678f0 },
  { id: 'mustard', name: 'Mustard', colour: 0xffc21f },
  { id: 'clover', name: 'Clover', colour: 0x22b866 },
  { id: 'plum', name: 'Plum', colour: 0xa159e8 },
  { id: 'tangerine', name: 'Tangerine', colour: 0xff8224 },
  { id: 'chalk', name: 'Chalk', colour: 0xf4f1ea },
  { id: 'flamingo', name: 'Flamingo', colour: 0xff7fbf },
  { id: 'lagoon', name: 'Lagoon', colour: 0x19c9c4 },
  { id: 'lime', name: 'Lime', colour: 0xb2e62b, stripes: 0x23252e },
  { id: 'glacier', name: 'Glacier', colour: 0xa5dcf7, stripes: 0xff7a1f },
  { id: 'liquorice', name: 'Liquorice', colour: 0x3a3c4a, stripes: 0xf2c14e },
  { id: 'sunset', name: 'Sunset', colour: 0xff6a4d, tail: 0x8a2be2, stripes: 0xffe27a },
  { id: 'aurora', name: 'Aurora', colour: 0x4df0b0, tail: 0x3d4be0 },
];

/** The plain colours, which scenery and confetti share with the cars. */
export const BRIGHTS: readonly Colour[] = PAINTS.slice(0, 8).map(({ colour }) => colour);

/** The most cars that a stage draws. */
export const MOST_CARS = 8;

/** For the other players' marks, where all share a picture. */
export const PALE_PARTNER = 0x9cc4ff;

/** The main colour of the paint at this place in the list, for CSS or a canvas. */
export function paintCss(paint: number): string {
  return `#${PAINTS[paint % PAINTS.length].colour.toString(16).padStart(6, '0')}`;
}

/** A ghost without a paint is the player's own, which is pale blue. */
export function ghostCss(paint: number | undefined): string {
  return paint === undefined ? '#b5dcfa' : paintCss(paint);
}
