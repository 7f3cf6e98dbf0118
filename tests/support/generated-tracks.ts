import { parseTrack } from '../../src/formats/track-file.ts';
import { distanceToRect, overlaps } from '../../src/sim/geometry.ts';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';
import { LARGEST_GROUND, scatteredWalls } from './scattered-walls.ts';

const KINDS = { maze, pillars, crossing, outAndBack, awkwardGates };

/** The kinds take turns, so any five seeds in a row give one of each. */
export function generatedTrack(seed) {
  const generator = createGenerator(seed);
  const draw = (min, max) => Math.floor(randomBetween(generator, min, max + 1));
  const [kind, build] = Object.entries(KINDS)[seed % 5];
  const file = build(draw);
  const { w, h } = file.size;
  const surfaces = Array.from({ length: draw(0, 3) }, () => ({
    x: draw(0, w - 100),
    y: draw(0, h - 100),
    w: draw(60, 300),
    h: draw(60, 300),
    kind: ['ice', 'gravel', 'grass'][draw(0, 2)],
  }));
  return parseTrack({ name: `${kind} ${seed}`, surfaces, ...file });
}

const square = (x, y, side) => ({ x: x - side / 2, y: y - side / 2, w: side, h: side });

/** Corridors 36 to 70 wide, with a few loops, and dead ends that carry traffic both ways. */
function maze(draw) {
  const [columns, rows, thickness] = [draw(5, 8), draw(4, 7), draw(2, 12)];
  const cell = draw(36, 70) + thickness;
  const seen = new Set([0]);
  const open = new Set();
  for (const trail = [0]; trail.length > 0; ) {
    const at = trail.at(-1);
    const sideways = [at % columns > 0 ? at - 1 : -1, (at + 1) % columns > 0 ? at + 1 : -1];
    const fresh = [...sideways, at - columns, at + columns].filter(
      (next) => next >= 0 && next < columns * rows && !seen.has(next),
    );
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const next = fresh[draw(0, fresh.length - 1)];
    open.add(`${Math.min(at, next)} ${Math.max(at, next)}`);
    seen.add(next);
    trail.push(next);
  }
  const walls = [];
  for (let at = 0; at < columns * rows; at++) {
    const [x, y] = [(at % columns) * cell, Math.floor(at / columns) * cell];
    const stands = (next) => !open.has(`${at} ${next}`) && draw(0, 5) > 0;
    const long = cell + thickness;
    if (stands(at + 1))
      walls.push({ x: x + cell - thickness, y: y - thickness, w: thickness, h: long });
    if (stands(at + columns))
      walls.push({ x: x - thickness, y: y + cell - thickness, w: long, h: thickness });
  }
  const corners = [
    [columns - 1, 0],
    [columns - 1, rows - 1],
    [0, rows - 1],
    [1, 1],
  ];
  const road = cell - thickness;
  const checkpoints = corners.map(([x, y]) => ({ x: x * cell, y: y * cell, w: road, h: road }));
  return { size: { w: columns * cell, h: rows * cell }, checkpoints, walls };
}

function scatter(draw, count, size, gates) {
  const walls = Array.from({ length: count }, () => ({
    x: draw(0, size.w),
    y: draw(0, size.h),
    w: draw(6, 40),
    h: draw(6, 40),
  }));
  const isClearOf = (wall, { x, y, w, h }) => distanceToRect(wall, x + w / 2, y + h / 2) > 40;
  return walls.filter((wall) => gates.every((gate) => isClearOf(wall, gate)));
}

function pillars(draw) {
  const size = { w: draw(700, 1100), h: draw(600, 900) };
  const checkpoints = [];
  for (const count = draw(3, 6); checkpoints.length < count; ) {
    const gate = square(draw(70, size.w - 70), draw(70, size.h - 70), draw(30, 60));
    if (!checkpoints.some((other) => overlaps(gate, other))) checkpoints.push(gate);
  }
  return { size, checkpoints, walls: scatter(draw, draw(40, 110), size, checkpoints) };
}

/** A figure of eight round two blocks. */
function crossing(draw) {
  const [road, block] = [draw(50, 110), draw(100, 260)];
  const [far, side] = [2 * road + block, 3 * road + 2 * block];
  const middle = road + block;
  const walls = [
    { x: road, y: road, w: block, h: block },
    { x: far, y: far, w: block, h: block },
    { x: far, y: 0, w: middle, h: middle },
    { x: 0, y: far, w: middle, h: middle },
  ];
  const checkpoints = [
    { x: middle, y: far + block / 2, w: road, h: 8 },
    { x: side - road, y: far + block / 2, w: road, h: 8 },
    { x: road + block / 2, y: middle, w: 8, h: road },
    { x: road + block / 2, y: 0, w: 8, h: road },
  ];
  return { size: { w: side, h: side }, checkpoints, walls };
}

function outAndBack(draw) {
  const size = { w: draw(600, 1400), h: 300 };
  const road = draw(50, 140);
  const side = draw(20, 44);
  const checkpoints = [size.w - draw(40, 120), draw(60, 160)].map((x) => square(x, road / 2, side));
  return { size, checkpoints, walls: [{ x: 0, y: road, w: size.w, h: 300 - road }] };
}

/** Round a block: a tiny gate, a thin one, a huge one, and one that is mostly inside the block. */
function awkwardGates(draw) {
  const size = { w: 900, h: 700 };
  const checkpoints = [
    square(draw(720, 830), draw(250, 450), draw(4, 10)),
    { x: draw(400, 500), y: draw(40, 100), w: 0.5, h: draw(30, 80) },
    { x: -100, y: -100, w: draw(280, 340), h: draw(300, 500) },
    { x: draw(300, 400), y: 400, w: 40, h: 100 + draw(16, 40) },
    { x: 520, y: 500, w: 10, h: 200 },
  ];
  const walls = [{ x: 250, y: 200, w: 400, h: 300 }];
  return { size, checkpoints, walls: [...walls, ...scatter(draw, 8, size, checkpoints)] };
}

/** The largest ground, with 2,000 walls and a ring of 256 gates. */
export function largestTrack() {
  const checkpoints = Array.from({ length: 256 }, (_, gate) => {
    const angle = (2 * Math.PI * gate) / 256;
    return square(2048 + 1900 * Math.cos(angle), 2048 + 1900 * Math.sin(angle), 24);
  });
  const walls = scatteredWalls(2000, (wall) =>
    checkpoints.every(({ x, y }) => distanceToRect(wall, x + 12, y + 12) > 20),
  );
  return parseTrack({ name: 'the largest track', size: LARGEST_GROUND, checkpoints, walls });
}
