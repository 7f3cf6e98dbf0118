import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishedTrack } from '../../src/authoring/own-track.ts';
import { findProblems } from '../../src/authoring/problems.ts';
import { toFragment } from '../../src/formats/link.ts';
import { parseDraft, parseTrack, trackToJson } from '../../src/formats/track-file.ts';
import { centreOf, contains, cornersOf, distance } from '../../src/sim/geometry.ts';
import { commandsFor } from '../../src/ui/editor/commands.ts';
import { EditorState } from '../../src/ui/editor/editor-state.ts';
import { amend, amendPoints } from '../../src/ui/editor/edits.ts';
import { fitGround } from '../../src/ui/editor/ground.ts';
import { handlesOf } from '../../src/ui/editor/handles.ts';
import { itemAt, itemsOf } from '../../src/ui/editor/items.ts';
import { replaceCourse, reverseRoad, takeOverGates } from '../../src/ui/editor/road-edits.ts';
import { planOf } from '../../src/ui/editor/road-plan.ts';
import { TOOLS } from '../../src/ui/editor/tools.ts';
import { TrackDocument } from '../../src/ui/editor/track-document.ts';
import { dragThrough } from '../authoring/strokes.ts';
import { AWKWARD_ROADS, circle, LONG_CIRCUIT, roadFile } from '../support/roads.ts';

const BLANK = { checkpoints: [], walls: [] };
const RING = roadFile(circle(200).map((place) => place.map(Math.round)));
const point = (index) => ({ list: 'points', road: 0, index });

function editorOn(file, parse = parseDraft) {
  const said = [];
  const editor = new EditorState(
    { flash: (text) => said.push(text) },
    new TrackDocument(parse(file)),
  );
  const { document } = editor;
  /** One place is a click, and more are a drag. */
  const use = (tool, ...places) => {
    const [press, ...rest] = places.map((at) => (Array.isArray(at) ? { x: at[0], y: at[1] } : at));
    const gesture = TOOLS[tool].begin(editor, { ...press, reach: 8, adds: false });
    for (const to of rest) gesture.move(to);
    gesture.end(rest.length > 0);
  };
  const draft = () => document.draft.value;
  const places = () => draft().roads[0].points.map(({ x, y }) => [x, y]);
  return { editor, document, said, use, draft, places };
}

test('clicks make a stage, a click on its first point closes it, and one on the road adds a point', () => {
  const { use, draft, places } = editorOn({ ...BLANK, size: { w: 1400, h: 1400 } });
  const corners = [
    [400, 400],
    [1000, 400],
    [1000, 1000],
    [400, 1000],
  ];
  for (const corner of corners) use('road', corner);
  expect([places(), draft().roads[0].closed]).toEqual([corners, false]);
  use('road', corners[0]);
  use('road', [1120, 700], [1020, 700]);
  expect(places()).toEqual(corners.toSpliced(2, 0, [1020, 700]));
  expect(draft().roads[0].closed).toBe(true);
  expect(finishedTrack(draft())).toBeDefined();
});

test('deleting a wall leaves a road and its ground alone, though the road is off the ground', () => {
  const size = { w: 300, h: 300 };
  const { editor, document, draft } = editorOn({
    ...RING,
    size,
    walls: [{ x: 0, y: 0, w: 9, h: 9 }],
  });
  const { roads } = draft();
  document.select([{ list: 'walls', index: 0 }]);
  commandsFor(editor).remove();
  expect([draft().walls, draft().size]).toEqual([[], size]);
  expect(draft().roads).toBe(roads);
});

test('a driven road is edited as its maker gave it', () => {
  const walls = [{ x: 10, y: 10, w: 20, h: 20, angle: 30 }];
  const { draft } = editorOn({ ...RING, walls }, parseTrack);
  expect(draft()).toMatchObject({ walls, checkpoints: [], start: undefined });
  expect(itemsOf(draft())).toHaveLength(9);
});

test('widening a corner widens its gate', () => {
  const { editor, document, draft } = editorOn(RING);
  const before = planOf(draft()).gates;
  document.select([1, 2, 3].map(point));
  editor.edit((state) => amendPoints(state, { width: 140 }));
  const growth = planOf(draft()).gates.map(({ h }, i) => Math.round(h - before[i].h));
  expect(growth.slice(0, 3)).toEqual([60, 0, 0]);
});

test.for([true, false])('reversing leaves the ground as it was (closed: %s)', (closed) => {
  const [{ points }] = AWKWARD_ROADS.stage.roads;
  const state = { draft: parseDraft({ format: 2, roads: [{ closed, points }] }), selection: [] };
  const reversed = reverseRoad(state, 0);
  expect(reverseRoad(reversed, 0).draft).toEqual(state.draft);
  const [before, after] = [state, reversed].map(({ draft }) => parseTrack(trackToJson(draft)));
  const kindAt = ({ surfaces }, { x, y }) => surfaces.findLast((one) => contains(one, x, y))?.kind;
  // Further left are a stage's run-up and run-out, which change places.
  const probes = before.surfaces.map(centreOf).filter(({ x }) => x > 360);
  const same = probes.filter((probe) => kindAt(before, probe) === kindAt(after, probe));
  expect(same.length / probes.length).toBeGreaterThan(0.95);
  expect(after.start).toMatchObject({ x: points.at(closed ? 0 : -1).x });
});

test('a click of the Start tool moves the start line, and a drag places the car by hand', () => {
  const { use, draft, places } = editorOn(RING);
  use('start', [600, 410]);
  expect([places()[0], places().length, draft().start]).toEqual([[600, 400], 8, undefined]);
  use('start', [323, 585]);
  expect(distance(planOf(draft()).start, { x: 323, y: 585 })).toBeLessThan(15);
  use('start', [400, 200], [500, 200]);
  expect([draft().start, places().length]).toEqual([{ x: 400, y: 200, heading: 0 }, 9]);
});

test('gates that are taken over still drive, either way round', () => {
  const { editor, draft } = editorOn(RING);
  editor.edit(takeOverGates);
  const [a, b, c, finish] = draft().checkpoints;
  expect(findProblems(draft())).toEqual([]);
  editor.edit((state) => reverseRoad(state, 0));
  expect(draft().checkpoints).toEqual([c, b, a, finish]);
});

test('the ground grows to hold a road, and nothing moves on the screen, even on undo', () => {
  const { editor, document, use, draft } = editorOn({
    ...RING,
    walls: [{ x: 380, y: 380, w: 40, h: 40 }],
  });
  editor.picture.value = { x: 0, y: 0, w: 100, h: 100 };
  const view = () =>
    [draft().walls[0], draft().roads[0].points[0], editor.picture.value].map((at) =>
      editor.viewport.toScreen(at),
    );
  const before = view();
  use('select', [200, 400], [-300, 400]);
  expect([draft().walls[0].x, view()]).toEqual([780, before]);
  expect(findProblems(draft())).toEqual([]);
  document.undo();
  expect([draft().walls[0].x, view()]).toEqual([380, before]);
  editor.edit(fitGround);
  expect([draft().size, view()]).toEqual([{ w: 600, h: 600 }, before]);
});

test('ground that a stage’s ends needed is given back when it is closed', () => {
  const { use, draft, places } = editorOn(BLANK);
  const corners = [
    [350, 100],
    [580, 300],
    [350, 500],
    [120, 300],
  ];
  use('road', corners[0]);
  const [first] = places();
  const click = ([x, y]) =>
    use('road', [x + places()[0][0] - first[0], y + places()[0][1] - first[1]]);
  click(corners[1]);
  expect(draft().size).not.toEqual({ w: 700, h: 600 });
  [...corners.slice(2), corners[0]].forEach(click);
  expect([draft().size, places()]).toEqual([{ w: 700, h: 600 }, corners]);
});

test('a tangle stays in the draft, is drawn and named, and can be undone', () => {
  const { editor, document, draft, said } = editorOn(RING);
  const [scribble] = parseDraft({
    ...roadFile(Array(100).fill(circle(200, 3)).flat()),
    size: draft().size,
  }).roads;
  editor.edit((state) => replaceCourse(state, scribble));
  expect(() => parseTrack(trackToJson(draft()))).toThrow(/^roads: they/);
  expect(planOf(draft()).barriers).toHaveLength(2);
  expect([findProblems(draft())[0].severity, said]).toEqual(['error', []]);
  document.undo();
  expect(draft()).toEqual(parseDraft(RING));
});

test('a bad value for a point is refused in the editor’s words', () => {
  const { editor, said } = editorOn(RING);
  editor.edit((state) => amend(state, point(2), { width: 5 }));
  editor.edit((state) => amend(state, point(2), { x: 1e12 }));
  expect(said).toEqual([
    'Not changed. Point 3: Width must be from 30 to 400, not 5.',
    'Not changed. Point 3: X must be from -8192 to 16384, not 1000000000000.',
  ]);
});

test('a long road is only sketched during a drag, with its gates in place', () => {
  const draft = parseDraft({ ...LONG_CIRCUIT, size: { w: 6200, h: 6200 } });
  const [sketch, laid] = [planOf(draft, true), planOf(draft)];
  expect(sketch).not.toBe(laid);
  expect(sketch.gates).toHaveLength(laid.gates.length);
  sketch.gates.forEach((gate, i) => {
    expect(distance(centreOf(gate), centreOf(laid.gates[i]))).toBeLessThan(60);
  });
});

test('a turned rect is hit where it lies, and resizing leaves its opposite corner still', () => {
  const side = fc.integer({ min: 30, max: 300 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: -179, max: 180 }), (w, h, angle) => {
      const wall = { x: 100, y: 200, w, h, angle };
      const item = { list: 'walls', index: 0 };
      const draft = parseDraft({ format: 2, walls: [wall] });
      const [fixed, , pulled] = cornersOf(wall);
      const along = (share) => ({
        x: fixed.x + (pulled.x - fixed.x) * share,
        y: fixed.y + (pulled.y - fixed.y) * share,
      });
      expect([0.98, 1.02].map((share) => itemAt(draft, along(share), 0))).toEqual([
        item,
        undefined,
      ]);
      const handle = handlesOf({ draft, selection: [item] }, 1).find(
        (at) => distance(at, pulled) < 0.01,
      );
      const corners = cornersOf({ ...wall, ...handle.drag(along(2), (at) => at) });
      expect(distance(corners[0], fixed) + distance(corners[2], along(2))).toBeLessThan(0.3);
    }),
    { seed: 1 },
  );
});

test('any run of clicks, drags and keys leaves a draft that can be drawn, and undone', () => {
  const place = fc.tuple(fc.integer({ min: -1, max: 7 }), fc.integer({ min: -1, max: 6 }));
  const step = fc.oneof(
    fc.tuple(
      fc.constantFrom('road', 'road', 'select', 'start'),
      fc.array(place, { minLength: 1, maxLength: 2 }),
    ),
    fc.constantFrom(
      'addHere',
      'remove',
      'duplicate',
      'selectAll',
      'undo',
      'selectNext',
      'turn',
      'reverse',
    ),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 20 }), (steps) => {
      const { editor, document, use, draft } = editorOn(BLANK);
      editor.tool.value = 'road';
      for (const each of steps) {
        if (Array.isArray(each)) use(each[0], ...each[1].map(([x, y]) => [100 * x, 100 * y]));
        else if (each !== 'reverse') commandsFor(editor)[each](1);
        else if (draft().roads) editor.edit((state) => reverseRoad(state, 0));
        expect(itemsOf(draft())).toEqual(expect.arrayContaining(document.state.value.selection));
        const marks = [...planOf(draft()).gates, ...handlesOf(document.state.value, 1)];
        expect(marks.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
      }
      for (const _ of [...steps, ...steps]) document.undo();
      expect(draft()).toEqual(parseDraft(BLANK));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the link to a drawn circuit of 40 points and many widths fits in 700 characters', () => {
  const { editor, use, draft, places } = editorOn(BLANK);
  const wavy = Array.from({ length: 721 }, (_, i) => {
    const turn = (2 * Math.PI * i) / 720;
    const radius = 2400 + 500 * Math.sin(3 * turn) + 150 * Math.sin(5 * turn);
    return [3500 + radius * Math.sin(turn), 3500 - radius * Math.cos(turn)];
  });
  editor.viewport.zoomBy(0.15);
  use('road', ...dragThrough(wavy));
  editor.tool.value = 'road';
  while (places().length < 40) {
    editor.document.select([point((7 * places().length) % 17)]);
    commandsFor(editor).addHere();
  }
  for (let i = 0; i < 40; i += 2)
    editor.edit((state) => amend(state, point(i), { width: 60 + 5 * (i % 13) }));
  expect(places()).toHaveLength(40);
  const link = `https://someone.github.io/slipline/${toFragment({ kind: 'track', data: trackToJson(draft()) })}`;
  expect(link.length).toBeLessThanOrEqual(700);
});
