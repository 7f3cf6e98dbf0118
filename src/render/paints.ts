/** Each car's paint as 0xRRGGBB, by its index. The player's is red. */
export const PAINTS: readonly number[] = [
  0xe8262b, 0x2678f0, 0xffc21f, 0x22b866, 0xa159e8, 0xff8224, 0xf4f1ea, 0xff7fbf,
];

/** For the second player's marks, where both share a picture. */
export const PALE_PARTNER = 0x9cc4ff;

/** A car's paint as a CSS colour. */
export function paintCss(car: number): string {
  return `#${PAINTS[car % PAINTS.length].toString(16).padStart(6, '0')}`;
}
