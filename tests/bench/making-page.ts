// Runs in the browser, since building a scene draws on a canvas.

import { fitRoad } from '../../src/authoring/fit-road.ts';
import { findProblems } from '../../src/authoring/problems.ts';
import { draftOf, parseTrack } from '../../src/formats/track-file.ts';
import { buildGripStage } from '../../src/games/grip/scene/stage.ts';
import { distanceToRect } from '../../src/sim/geometry.ts';
import { curve, dragThrough } from '../authoring/strokes.ts';
import { fieldOf } from '../support/races.ts';
import { LARGEST_GROUND, scatteredWalls } from '../support/scattered-walls.ts';

const ROUNDS = 5;
const CHECK_ROUNDS = 20;

function trackWith(walls: number) {
  const checkpoints = [3000, 2000, 1000].map((x) => ({
    x,
    y: x === 2000 ? 1000 : 2000,
    w: 40,
    h: 40,
  }));
  const isClear = (wall) => checkpoints.every(({ x, y }) => distanceToRect(wall, x, y) > 200);
  return parseTrack({ size: LARGEST_GROUND, checkpoints, walls: scatteredWalls(walls, isClear) });
}

/** Milliseconds for each job. They take turns, and each keeps its best round. */
function bestOf(jobs: (() => unknown)[], rounds = ROUNDS): number[] {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job();
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

export function measure(wallCounts: number[]) {
  const tracks = wallCounts.map(trackWith);
  const route = dragThrough(curve((a) => [2048 + 1900 * Math.cos(a), 2048 + 1900 * Math.sin(a)]));
  const draw = () =>
    parseTrack({
      format: 2,
      size: LARGEST_GROUND,
      roads: [fitRoad(route, { closed: true, tolerance: 8, width: 40 })],
    });
  const road = draftOf(draw());
  const [brush, checkRoad] = bestOf([draw, () => findProblems(road)]);
  // A busy machine interrupts long jobs more than short ones, so the short ones are repeated.
  const repeats = wallCounts.map((walls) => Math.round(Math.max(...wallCounts) / walls));
  const check = bestOf(
    tracks.map((track, i) => () => Array.from({ length: repeats[i] }, () => findProblems(track))),
    CHECK_ROUNDS,
  ).map((time, i) => time / repeats[i]);
  // A copy of the track, so that nothing is remembered from the round before.
  const scene = bestOf(
    tracks.map((track) => () => buildGripStage(fieldOf({ ...track }, [track.start]))),
  );
  return { check, scene, brush, checkRoad };
}
