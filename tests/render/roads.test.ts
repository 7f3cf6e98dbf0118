import { describe, expect, test } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { buildRoadStage } from '../../src/games/grip/scene/road-stage.ts';
import { buildNewtonaStage } from '../../src/games/newtona/scene/stage.ts';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { edgesAlong } from '../../src/render/roads/barrier-edges.ts';
import { barrierPatches } from '../../src/render/roads/barriers.ts';
import { cornersAlong } from '../../src/render/roads/corners.ts';
import { buildPatch } from '../../src/render/roads/patches.ts';
import { PLOT } from '../../src/render/roads/plots.ts';
import { kerbsOf } from '../../src/render/roads/ribbon.ts';
import { surroundingsOf, tracksideOf } from '../../src/render/roads/roadscape.ts';
import { headingOf, sectionAt } from '../../src/render/roads/sections.ts';
import { BRAKING_BOARDS } from '../../src/render/roads/signs.ts';
import { footprintOf } from '../../src/render/roads/trackside.ts';
import { plantsOn, STOREYS } from '../../src/render/roads/woods.ts';
import { layoutOf, pointBy } from '../../src/render/scenery/layout.ts';
import { THEMES } from '../../src/render/scenery/themes.ts';
import { distanceToSegment } from '../../src/sim/geometry.ts';
import { RectIndex } from '../../src/sim/rect-index.ts';
import { LANDSCAPES } from '../../src/sim/track.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { AWKWARD_ROADS, LONG_CIRCUIT, roadTrack } from '../support/roads.ts';
import { frameOn } from './fixtures.ts';

const AWKWARD = Object.entries(AWKWARD_ROADS).map(([name, file]) => [name, parseTrack(file)]);

/** Two straights of 1,000 units and two hairpins, clockwise. */
const STADIUM = roadTrack([
  ...[700, 900, 1100, 1200].map((x) => [x, 200]),
  [1290, 290],
  ...[1200, 1100, 700, 300, 200].map((x) => [x, 380]),
  [110, 290],
  ...[200, 300, 500].map((x) => [x, 200]),
]);

describe.each(AWKWARD)('%s', (_, track) => {
  const walls = new RectIndex(track.walls, track.size);

  test('barriers are drawn on their walls, with their faces where a car meets them', () => {
    for (const barrier of track.layout.barriers) {
      for (const patch of barrierPatches(barrier, THEMES.meadow)) {
        const { array } = buildPatch(patch)[0].build().attributes.position;
        for (let at = 0; at < array.length; at += 3)
          expect(clearanceAt(walls, array[at], array[at + 2], 5)).toBeLessThan(0.05);
      }
      for (const edge of edgesAlong(barrier).filter(({ length }) => length > 10)) {
        const [x, , y] = pointBy(edge, edge.length / 2, 0.5, 0);
        expect(clearanceAt(walls, x, y, 5)).toBeGreaterThan(0.4);
      }
    }
  });

  test('in every setting, props crowd the road and none stands on it', () => {
    const { sections } = track.layout.lines[0];
    for (const setting of LANDSCAPES) {
      const surroundings = surroundingsOf(track, THEMES[setting]);
      // Gantries span the road on purpose.
      const props = tracksideOf(track, surroundings).filter(({ model }) => model.height !== 54);
      for (let x = -PLOT; x < track.size.w + PLOT; x += PLOT) {
        for (let y = -PLOT; y < track.size.h + PLOT; y += PLOT)
          props.push(...STOREYS.flatMap((storey) => plantsOn({ x, y }, storey, surroundings)));
      }
      const gaps = props.flatMap(footprintOf).map(({ x, y, radius }) => {
        const isOnRoad = sections.some(
          (to, i) =>
            i > 0 && distanceToSegment(sections[i - 1], to, x, y) < Math.min(...to.reaches),
        );
        return isOnRoad ? -1 : clearanceAt(walls, x, y, radius + 40) - radius;
      });
      expect(Math.min(...gaps)).toBeGreaterThan(-0.5);
      expect(gaps.filter((gap) => gap < 35).length).toBeGreaterThan(40);
    }
  });
});

test('kerbs lie inside apexes and outside exits, and not along straights', () => {
  const [line] = STADIUM.layout.lines;
  const kerbs = kerbsOf(cornersAlong(line)).map(({ side, from, to }) => {
    const { x, y } = sectionAt(line, (from + to) / 2);
    return { side, x, y, length: to - from };
  });
  expect(kerbs.map(({ side }) => side)).toEqual([1, 0, 1, 0]);
  expect(kerbs[0].x).toBeGreaterThan(1280);
  expect(kerbs[1].y).toBeGreaterThan(370);
  expect(kerbs[2].x).toBeLessThan(120);
  expect(kerbs[3].y).toBeLessThan(210);
  for (const { length } of kerbs) expect(length).toBeLessThan(200);
});

test('boards count down to a hairpin on its outside', () => {
  const props = tracksideOf(STADIUM, surroundingsOf(STADIUM, THEMES.meadow));
  const boards = props.filter(({ model, y }) => BRAKING_BOARDS.includes(model) && y < 200);
  const bars = boards
    .sort((a, b) => a.x - b.x)
    .map(({ model }) => BRAKING_BOARDS.indexOf(model) + 1);
  expect(bars).toEqual([3, 2, 1]);
  for (const { x } of boards) expect(Math.abs(x - 1080)).toBeLessThan(130);
});

test('a turned wall has an edge along each side that no other wall covers', () => {
  const walls = [
    { x: 200, y: 290, w: 200, h: 20, angle: 30 },
    { x: 200, y: 290, w: 200, h: 20, angle: 120 },
  ];
  const { edges } = layoutOf(frameOn({ walls, size: { w: 700, h: 600 } }).world.course);
  const outline = edges.reduce((sum, { length }) => sum + length, 0);
  expect(outline).toBeCloseTo(2 * (700 + 600) + 4 * 200, 0);
});

describe('a circuit of 25,000 units', () => {
  /** The cars, marks and smoke of a race of eight are within this. */
  const RACE_TRIANGLES = 7000;

  function drawnBy({ root }) {
    const drawn = { calls: 0, triangles: 0 };
    root.traverseVisible(({ geometry }) => {
      if (!geometry) return;
      // The cars' mesh is empty until a drive begins.
      const count = Math.min(geometry.drawRange.count, geometry.index?.count ?? 0);
      drawn.calls++;
      if (!geometry.isInstancedBufferGeometry) drawn.triangles += count / 3;
    });
    return drawn;
  }

  test.for(LANDSCAPES)('stays within its budgets all the way round: %s', (setting) => {
    const track = parseTrack({ ...LONG_CIRCUIT, setting });
    const frame = frameOn(track, track.start);
    const stage = buildRoadStage(frame.world);
    const [line] = track.layout.lines;
    const rig = new CameraRig();
    Object.assign(rig.pane, { w: 1280, h: 600 });
    for (let at = 700 * LANDSCAPES.indexOf(setting); at < line.length; at += 4200) {
      const section = sectionAt(line, at);
      Object.assign(frame.poses[0], { x: section.x, y: section.y, heading: headingOf(section) });
      for (const camera of ['chase', 'top']) {
        rig.cut();
        rig.follow(frame, { camera, car: 0 }, 0);
        stage.aim(frame, { camera, car: 0 }, rig);
        const { calls, triangles } = drawnBy(stage);
        expect(calls).toBeLessThanOrEqual(15);
        expect(triangles).toBeLessThanOrEqual(30_000 - RACE_TRIANGLES);
        expect(triangles).toBeGreaterThan(4000);
      }
    }
  });

  test('is within them as a deck for Newtona too', () => {
    const track = parseTrack(LONG_CIRCUIT);
    const { calls, triangles } = drawnBy(buildNewtonaStage(frameOn(track, track.start).world));
    expect(calls).toBeLessThanOrEqual(15);
    expect(triangles).toBeLessThanOrEqual(30_000 - RACE_TRIANGLES);
  });
});
