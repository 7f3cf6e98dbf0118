/** A track file: 400 units out, round the end of a thin wall, and back. */
export function hairpin(ground?: string, lane = 45): object {
  const size = { w: 460 + lane, h: 2 * lane + 10 };
  return {
    name: `Hairpin on ${ground ?? 'tarmac'}`,
    size,
    start: { x: 60, y: lane / 2, heading: 0 },
    checkpoints: [
      { x: 450, y: lane, w: lane + 10, h: 10 },
      { x: 100, y: lane + 10, w: 10, h: lane },
    ],
    walls: [{ x: 0, y: lane, w: 450, h: 10 }],
    surfaces: ground ? [{ x: 0, y: 0, ...size, kind: ground }] : [],
  };
}
