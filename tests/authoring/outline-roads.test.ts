import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findProblems } from '../../src/authoring/problems.ts';
import { parseTrack, trackToJson } from '../../src/formats/track-file.ts';
import { courseOf } from '../../src/track/course.ts';
import { turnBetween } from '../../src/track/roads/curve.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import { csvOf, importText, KIDNEY, longestCut } from '../support/outlines.ts';

const pairs = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

async function trackOf(points, options) {
  const { draft, notes } = await importText(csvOf(points), options);
  const track = parseTrack(trackToJson(draft));
  return { draft, track, notes: notes.join('\n'), ...track.layout.lines[0] };
}

function expectRaceable({ draft, track, sections }) {
  expect(findProblems(draft)).toEqual([]);
  expect(startingGrid(courseOf(track))).toHaveLength(8);
  expect(longestCut(track)).toBeLessThan(150);
  expect(Math.min(...sections.map(({ edges }) => edges[0] + edges[1]))).toBeGreaterThan(60);
}

test.each([
  ['a needle', '0,0 300,0 700,4 300,8 250,200 -100,200 -100,0 0,0', /eased[\s\S]*apart/],
  [
    'one road used both ways',
    '0,0 100,-80 200,0 500,0 600,80 700,0 600,-80 500,0 200,0 100,80 0,0',
    /apart/,
  ],
  [
    'stretches that weave',
    '0,0 100,-80 200,-2 350,3 500,-2 600,-80 700,0 600,80 500,2 350,-3 200,2 100,80 0,0',
    /apart/,
  ],
  [
    'a figure of eight',
    '0,100 100,100 300,-100 400,-100 400,100 300,100 100,-100 0,-100 0,100',
    /crosses itself/,
  ],
  ['a start on the crossing', '0,0 200,200 200,-200 -200,200 -200,-200 0,0', /start was moved/],
  ['a stage of switchbacks', '0,0 200,0 200,15 0,15 0,30 200,30 200,45 0,45 0,300', /a stage/],
])('%s makes a good track', async (_, points, note) => {
  const made = await trackOf(pairs(points));
  expect(made.notes).toMatch(note);
  expectRaceable(made);
});

test('any star of sparse points makes a good track', async () => {
  const radii = fc.array(fc.integer({ min: 40, max: 400 }), { minLength: 5, maxLength: 14 });
  const property = fc.asyncProperty(radii, async (all) => {
    const turnOf = (i) => (2 * Math.PI * i) / all.length;
    const points = all.map((r, i) => [r * Math.cos(turnOf(i)), r * Math.sin(turnOf(i))]);
    expectRaceable(await trackOf([...points, points[0]]));
  });
  await fc.assert(property, { numRuns: 4 });
});

test('long straights stay straight, and the last need not be drawn', async () => {
  const { sections, closed, track } = await trackOf(
    pairs('0,0 860,0 880,20 880,180 860,200 0,200 -20,180 -20,20'),
  );
  const straights = sections.filter(({ x }) => x > 400 && x < track.size.w - 400);
  const offsets = straights.map(({ y }) => Math.abs(Math.abs(y - track.size.h / 2) - 350));
  expect(closed).toBe(true);
  expect(Math.max(...offsets)).toBeLessThan(8);
});

test('an open line is a stage of one run, and reversed it starts at its other end', async () => {
  const half = KIDNEY.slice(0, 110);
  const [there, back] = [await trackOf(half), await trackOf(half, { reverse: true })];
  expect([there.closed, there.track.laps]).toEqual([false, 1]);
  expect(Math.abs(back.track.start.x - there.draft.roads[0].points.at(-1).x)).toBeLessThan(20);
});

test('a circuit is reversed about its start', async () => {
  const [there, back] = [await trackOf(KIDNEY), await trackOf(KIDNEY, { reverse: true })];
  const turns = ({ sections }) =>
    sections.slice(1).reduce((sum, to, i) => sum + turnBetween(sections[i], to), 0) / (2 * Math.PI);
  expect([there, back].map(turns).map(Math.round)).toEqual([-1, 1]);
  expect(Math.abs(there.track.start.y - back.track.start.y)).toBeLessThan(15);
});

test('the file’s widths keep their proportions round the width that is asked for', async () => {
  const rows = KIDNEY.map((point, i) => [...point, i > 40 && i < 100 ? 12 : 10].join(','));
  const { draft } = await importText(`x,y,width\n${rows.join('\n')}`, { width: 100 });
  const widths = draft.roads[0].points.map(({ width }) => width);
  expect([Math.min(...widths), Math.max(...widths)]).toEqual([100, 120]);
});

test('a vast outline shrinks to the largest ground, and a tiny one grows', async () => {
  const times = (factor) => KIDNEY.map((point) => point.map((value) => value * factor));
  const vast = await trackOf(times(1000));
  expect(vast.notes).toContain('reduced to fit');
  expect(vast.track.size.w).toBeGreaterThan(7500);
  expect(findProblems(vast.draft)).toEqual([]);
  expectRaceable(await trackOf(times(0.01)));
  await expect(trackOf(KIDNEY, { scale: 0.01 })).rejects.toThrow(
    /scale: at 0.01, the line is only/,
  );
});
