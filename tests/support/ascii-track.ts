export const TILE = 40;

/** A track file from a drawing: `#` is a wall, `S` the start, and digits are gates in order. */
export function asciiTrack(drawing, heading?) {
  const rows = drawing.trim().split(/\s+/);
  const tiles = rows.flatMap((row, y) =>
    [...row].map((mark, x) => ({ mark, rect: { x: x * TILE, y: y * TILE, w: TILE, h: TILE } })),
  );
  const marked = (pattern) =>
    tiles
      .filter(({ mark }) => pattern.test(mark))
      .sort((a, b) => a.mark.localeCompare(b.mark))
      .map(({ rect }) => rect);
  const [start] = marked(/S/);
  return {
    size: { w: rows[0].length * TILE, h: rows.length * TILE },
    start: { x: start.x + TILE / 2, y: start.y + TILE / 2, heading },
    checkpoints: marked(/\d/),
    walls: marked(/#/),
  };
}
