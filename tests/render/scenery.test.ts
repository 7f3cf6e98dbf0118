import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grown, MeshBuilder } from '../../src/render/kit/mesh-builder.ts';
import type { Vec3 } from '../../src/render/kit/sun.ts';
import { addDressing } from '../../src/render/scenery/dressing.ts';
import { layoutOf, pointBy } from '../../src/render/scenery/layout.ts';
import { raceMarkingsOf } from '../../src/render/scenery/markings.ts';
import { addRoad } from '../../src/render/scenery/road.ts';
import { SIGHT_SLOPE } from '../../src/render/scenery/sites.ts';
import { THEMES } from '../../src/render/scenery/themes.ts';
import { addWalls, BARRIER_HEIGHT } from '../../src/render/scenery/walls.ts';
import type { Course } from '../../src/sim/course.ts';
import { contains, type Rect } from '../../src/sim/geometry.ts';
import { LANDSCAPES, type Track } from '../../src/sim/track.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { courseOf } from '../../src/track/course.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const CIRCUIT = RECT_TRACKS[0].track;

/** On a coarse grid, so that walls often abut, overlap and hang off the ground. */
const tens = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min, max }).map((n) => 10 * n);
const rects = fc.record({ x: tens(-10, 70), y: tens(-10, 60), w: tens(1, 30), h: tens(1, 30) });
const courses = fc
  .record({
    walls: fc.array(rects, { maxLength: 25, size: 'max' }),
    setting: fc.constantFrom(...LANDSCAPES),
  })
  .map((parts) => courseWith(parts));

function courseWith(parts: Partial<Track>): Course {
  return courseOf({ ...CIRCUIT, ...parts });
}

function isRoad({ track }: Course, x: number, y: number, margin = 0): boolean {
  const isIn = (rect: Rect, by: number): boolean => contains(grown(rect, by), x, y);
  return (
    isIn({ x: 0, y: 0, ...track.size }, -margin) && !track.walls.some((wall) => isIn(wall, margin))
  );
}

function verticesOf(mesh: MeshBuilder): Vec3[] {
  const position = mesh.build().getAttribute('position');
  return Array.from({ length: position.count }, (_, i) => [
    position.getX(i),
    position.getY(i),
    position.getZ(i),
  ]);
}

function dressingOf(course: Course): MeshBuilder {
  const mesh = new MeshBuilder('sunlit');
  addDressing(mesh, layoutOf(course), THEMES[course.track.setting], course.track.start);
  return mesh;
}

function outlineLengthOf(walls: Rect[]): number {
  return layoutOf(courseWith({ walls })).edges.reduce((sum, edge) => sum + edge.length, 0);
}

describe('walls', () => {
  test('have edges only where they face the road', () => {
    fc.assert(
      fc.property(courses, (course) => {
        for (const edge of layoutOf(course).edges) {
          for (let along = 5; along < edge.length; along += 10) {
            const [before, behind] = [1, -1].map((out) => pointBy(edge, along, out, 0));
            expect(isRoad(course, before[0], before[2])).toBe(true);
            expect(isRoad(course, behind[0], behind[2])).toBe(false);
          }
        }
      }),
      { numRuns: 30 },
    );
  });

  test('that abut share no edge, and a ground without any has a rim all round', () => {
    const pair = [100, 150].map((x) => ({ x, y: 100, w: 50, h: 50 }));
    expect(outlineLengthOf([])).toBe(2600);
    expect(layoutOf(courseWith({ walls: [] })).blocks).toHaveLength(4);
    expect(outlineLengthOf(pair)).toBe(2600 + 300);
  });

  test('are low and never overhang the road', () => {
    fc.assert(
      fc.property(courses, (course) => {
        const mesh = new MeshBuilder('sunlit');
        addWalls(mesh, layoutOf(course));
        const strays = verticesOf(mesh).filter(
          ([x, up, y]) => up > BARRIER_HEIGHT || isRoad(course, x, y, 0.01),
        );
        expect(strays).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  test('in a grating of 2,000 cost triangles by the wall, not by the crossing', () => {
    const walls = Array.from({ length: 1000 }, (_, i) => [
      { x: 4 * i, y: 0, w: 1, h: 4096 },
      { x: 0, y: 4 * i, w: 4096, h: 1 },
    ]).flat();
    const mesh = new MeshBuilder('sunlit');
    addWalls(mesh, layoutOf(courseWith({ walls, size: { w: 4096, h: 4096 } })));
    expect(mesh.triangles).toBeLessThan(30 * walls.length);
  });
});

describe('props', () => {
  function expectOutOfTheWay(course: Course): void {
    const { roadside } = layoutOf(course);
    const inTheWay = verticesOf(dressingOf(course)).filter(
      ([x, up, y]) =>
        isRoad(course, x, y) ||
        up > BARRIER_HEIGHT + SIGHT_SLOPE * clearanceAt(roadside, x, y, 600),
    );
    expect(inTheWay).toEqual([]);
  }

  test.each(RECT_TRACKS)('on $id keep off the road and under the line of sight', ({ track }) => {
    expectOutOfTheWay(courseOf(track));
  });

  test('on any track keep off the road and under the line of sight', () => {
    fc.assert(fc.property(courses, expectOutOfTheWay), { numRuns: 15 });
  });

  test('are the same every time', () => {
    const [first, second] = [0, 1].map(() => verticesOf(dressingOf(courseWith({}))).join());
    expect(first === second).toBe(true);
  });
});

describe('arrows', () => {
  test.each(RECT_TRACKS)('on $id lie on the road', ({ track }) => {
    const course = courseOf(track);
    const { arrows } = raceMarkingsOf(course);
    expect(arrows.length).toBeGreaterThan(8);
    expect(arrows.every(({ x, y }) => isRoad(course, x, y, 8))).toBe(true);
  });

  test('out and back keep to their own side', () => {
    for (const { y, heading } of raceMarkingsOf(courseOf(RECT_TRACKS[1].track)).arrows) {
      expect(Math.sign(y - 300)).toBe(Math.sign(Math.cos(heading)));
    }
  });
});

test('asphalt lies under all of the road that no surface covers', () => {
  const surfaces = fc.array(rects.map((rect) => ({ ...rect, kind: 'gravel' })));
  fc.assert(
    fc.property(courses, surfaces, ({ track }, surfaces) => {
      const course = courseOf({ ...track, surfaces });
      const mesh = new MeshBuilder('plain');
      addRoad(mesh, course, 0, []);
      const corners = verticesOf(mesh);
      let area = 0;
      for (let at = 0; at < corners.length; at += 4) {
        const [[left, , top], , [right, , bottom]] = corners.slice(at, at + 4);
        // Every rect lies on tens, so each square of ten is bare or covered as a whole.
        for (let x = 10 * Math.floor(left / 10); x < right; x += 10) {
          for (let y = 10 * Math.floor(top / 10); y < bottom; y += 10) {
            if (!isBare(course, x, y)) continue;
            const w = Math.min(right, x + 10) - Math.max(left, x);
            area += w * (Math.min(bottom, y + 10) - Math.max(top, y));
          }
        }
      }
      let bare = 0;
      for (let x = 0; x < 700; x += 10)
        for (let y = 0; y < 600; y += 10) bare += isBare(course, x, y);
      expect(area).toBeCloseTo(100 * bare, 0);
    }),
    { numRuns: 20 },
  );
});

function isBare(course: Course, x: number, y: number): boolean {
  return isRoad(course, x + 5, y + 5) && !course.surfaces.lastAt(x + 5, y + 5);
}
