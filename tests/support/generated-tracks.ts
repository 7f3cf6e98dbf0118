import { parseTrack } from '../../src/formats/track-file.ts';
import { distanceToRect, overlaps } from '../../src/sim/geometry.ts';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';
import { LARGEST_GROUND, scatteredWalls } from './scattered-walls.ts';

const KINDS = { maze, pillars, crossing, outAndBack, awkwardGates };

/** Tracks that are valid but unkind. */
export const HARSH_KINDS = {
  tightMaze: (draw) => maze(draw, draw(27, 35)),
  singleFileMaze: (draw) => maze(draw, draw(20, 26)),
  hairlineMaze: (draw) => maze(draw, draw(18, 19)),
  spiral,
  traps,
  backToBack,
  pinpoints,
  buriedGates,
  thicket: (draw) => pillars(draw, 320),
  rink: (draw) => ({ ...pillars(draw), surfaces: [{ x: 0, y: 0, w: 1100, h: 900, kind: 'ice' }] }),
  speedway,
};

/** The kinds take turns, so any five seeds in a row give one of each. */
export function generatedTrack(seed) {
  return trackOf(Object.entries(KINDS)[seed % 5], seed);
}

export function harshTrack(kind, seed) {
  return trackOf([kind, HARSH_KINDS[kind]], seed);
}

function trackOf([kind, build], seed) {
  const generator = createGenerator(seed);
  const draw = (min, max) => Math.floor(randomBetween(generator, min, max + 1));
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

/** Corridors, by default 36 to 70 wide, with a few loops, and dead ends that carry traffic both ways. */
function maze(draw, width?) {
  const [columns, rows, thickness] = [draw(5, 8), draw(4, 7), draw(2, 12)];
  const cell = (width ?? draw(36, 70)) + thickness;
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

function pillars(draw, many?) {
  const size = { w: draw(700, 1100), h: draw(600, 900) };
  const checkpoints = [];
  for (const count = draw(3, 6); checkpoints.length < count; ) {
    const gate = square(draw(70, size.w - 70), draw(70, size.h - 70), draw(30, 60));
    if (!checkpoints.some((other) => overlaps(gate, other))) checkpoints.push(gate);
  }
  return { size, checkpoints, walls: scatter(draw, many ?? draw(40, 110), size, checkpoints) };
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

/** In to the middle and out again by the same road. */
function spiral(draw) {
  const [pitch, turns] = [draw(36, 70), 2];
  const side = (2 * turns + 1) * pitch;
  const walls = Array.from({ length: turns }, (_, turn) => {
    const [near, far] = [(turn + 1) * pitch, side - (turn + 1) * pitch];
    return [
      { x: near - pitch, y: near, w: far - near + pitch, h: 4 },
      { x: far - 4, y: near, w: 4, h: far - near },
      { x: near, y: far - 4, w: far - near, h: 4 },
      { x: near, y: near + pitch, w: 4, h: far - near - pitch },
    ].filter(({ h }) => h > 0);
  }).flat();
  const checkpoints = [square(side / 2, side / 2, 20), square(pitch, pitch / 2, 24)];
  return { size: { w: side, h: side }, checkpoints, walls };
}

/** Each gate is at the bottom of a U that opens away from the other. The start faces anywhere. */
function traps(draw) {
  const [mouth, depth] = [draw(22, 70), draw(60, 160)];
  const walls = [300 - depth, 500].flatMap((x) => [
    { x, y: 244 - mouth / 2, w: depth, h: 6 },
    { x, y: 250 + mouth / 2, w: depth, h: 6 },
    { x: x === 500 ? 494 : 300, y: 244 - mouth / 2, w: 6, h: mouth + 12 },
  ]);
  const start = { x: 320, y: 250, heading: draw(90, 270) };
  const checkpoints = [525, 275].map((x) => square(x, 250, 20));
  return { size: { w: 800, h: 500 }, start, checkpoints, walls };
}

/** Thin gates a few units apart, taken out of order. */
function backToBack(draw) {
  const gap = draw(3, 14);
  const row = [0, 2, 1, 3].map((i) => ({ x: 400 + i * gap, y: 100, w: 2, h: draw(30, 80) }));
  const checkpoints = [...row, square(300, 400, 30), square(300 + 31, 400, 30)];
  return { size: { w: 700, h: 600 }, checkpoints, walls: [] };
}

function pinpoints(draw) {
  const { checkpoints, ...rest } = pillars(draw, 20);
  return {
    ...rest,
    checkpoints: checkpoints.map(({ x, y, w }) => square(x + w / 2, y + w / 2, 1)),
  };
}

/** Gates that stand out of a block or the ground's edge by little more than half a car's width. */
function buriedGates(draw) {
  const checkpoints = [
    { x: 400, y: 250, w: 100 + draw(8, 14), h: 40 },
    { x: 330, y: -60, w: 40, h: 60 + draw(8, 14) },
    { x: 200 - draw(8, 14), y: 280, w: 200, h: 10 },
    { x: 340, y: 300, w: 20, h: 100 + draw(8, 14) },
  ];
  const walls = [{ x: 200, y: 200, w: 300, h: 200 }];
  return { size: { w: 700, h: 600 }, start: { x: 350, y: 480 }, checkpoints, walls };
}

function speedway(draw) {
  const road = draw(60, 200);
  const [near, far] = [road / 2, 4096 - road / 2];
  const checkpoints = [square(far, 2000, 40), square(2000, near, 40), square(2000, far, 40)];
  const walls = [{ x: road, y: road, w: 4096 - 2 * road, h: 4096 - 2 * road }];
  return { size: LARGEST_GROUND, checkpoints, walls };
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
