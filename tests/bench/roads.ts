import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { rivalRun } from '../../src/ai/search/drives.ts';
import { type Answer, scenarioOf } from '../../src/ai/search/lap-task.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { proveLap } from '../../src/authoring/prove.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { toFragment } from '../../src/formats/link.ts';
import { draftOf, parseTrack, withRoadsLaid } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import type { Track } from '../../src/sim/track.ts';
import { STOCK } from '../support/races.ts';
import { LONG_CIRCUIT, roadFile } from '../support/roads.ts';
import { costOf } from './faults-command.ts';
import { longestTask, runFrames } from './faults-page.ts';
import type { Figure } from './figure.ts';
import { installFrameStepper } from './frame-stepper.ts';
import { meter, openRace } from './frames.ts';
import { VIEWPORT, withSite } from './page.ts';
import { fullTicks } from './tick.ts';
import { type Job, timeInTurns } from './timing.ts';

/** A ring with half the length and half the bends of the long one. */
const HALF_CIRCUIT = roadFile(
  Array.from({ length: 48 }, (_, i) => {
    const turn = (2 * Math.PI * i) / 48;
    const radius = 1230 + 430 * Math.sin(4 * turn) + 110 * Math.sin(12 * turn + 1);
    return [1950 + radius * Math.sin(turn), 1950 - radius * Math.cos(turn)].map(Math.round);
  }),
  { all: { left: 'grass' }, name: 'Half circuit' },
);
const FILES = [withLength(LONG_CIRCUIT, 25_000), withLength(HALF_CIRCUIT, 12_500)];

const RACE = '?play=race&rivals=7&level=hard&seed=1';
const FRAME_MS = 1000 / 60;
/** Times the growth in length, up to which growth counts as linear. */
const SLACK = 1.3;
const OPENINGS = 2;
/** The countdown, and the first bends with the field together. */
const RACE_MS = 6000;

/** A circuit of 25,000 units, against Circuit and against one of half its length. */
export async function roadsSection(): Promise<Figure[]> {
  const roads = FILES.map((file) => parseTrack(file));
  const [long, half] = roads.map(({ layout }) => layout.lines[0].length);
  const mostGrowth = Number(((SLACK * long) / half).toFixed(1));
  const figures = (label: string, unit: string, values: number[], atMost?: number): Figure[] => [
    { label, value: values[0], unit, atMost },
    {
      label: '  against half the length',
      value: values[0] / values[1],
      unit: '×',
      atMost: mostGrowth,
    },
  ];
  const againstCircuit = (values: number[], atMost: number): Figure => ({
    label: '  against Circuit',
    value: values[0] / values[2],
    unit: '×',
    atMost,
  });

  const tracks = [...roads, findBuiltIn('circuit').track];
  const laps = tracks.map(rivalLap);
  const ticks = timeInTurns(tracks.map((track, i) => lapTicks(track, laps[i])));
  const laying = timeInTurns(roads.map(movingAPoint)).map((ns) => ns / 1e6);
  const proofs = roads.map(proofTicks);
  const [racing, checking] = peakMemory();
  const { opening, frames } = await withSite(measurePage);
  return [
    { label: 'Length of the long circuit', value: long, unit: 'units' },
    { label: 'Length of the other', value: half, unit: 'units' },
    { label: 'Full tick', value: ticks[0], unit: 'ns' },
    againstCircuit(ticks, 1.5),
    { label: '  against half the length', value: ticks[0] / ticks[1], unit: '×', atMost: SLACK },
    ...figures(
      'Draw calls, eight cars',
      '',
      frames.map(({ draws }) => draws),
      15,
    ),
    ...figures(
      'Triangles, eight cars',
      '',
      frames.map(({ triangles }) => triangles),
      30_000,
    ),
    ...figures('Longest task, opening a race', 'ms', opening),
    againstCircuit(opening, 2),
    ...figures('Laying the road after a point has moved', 'ms', laying, Math.floor(FRAME_MS)),
    ...figures('The proof', 'ticks', proofs),
    { label: '  in rival laps', value: proofs[0] / laps[0].tape.ticks, unit: '×', atMost: 3 },
    ...figures('Peak memory, slipline race', 'MB', racing, 300),
    ...figures('Peak memory, slipline check', 'MB', checking, 300),
  ];
}

function withLength(file: typeof LONG_CIRCUIT, units: number): typeof LONG_CIRCUIT {
  const [road] = file.roads;
  const scale = units / parseTrack(file).layout.lines[0].length;
  const points = road.points.map((point) => ({
    ...point,
    x: Math.round(point.x * scale),
    y: Math.round(point.y * scale),
  }));
  return { ...file, roads: [{ ...road, points }] };
}

function rivalLap(track: Track): Answer {
  return complete(
    rivalRun({ track, vehicle: classic, tuning: STOCK, laps: 1 }, new Meter(), 'hard', 1),
  ).answer;
}

/** Short laps are repeated, so that a busy machine interrupts every job alike. */
function lapTicks(track: Track, { tape }: Answer): Job {
  const scenario = scenarioOf({ track, vehicle: classic, tuning: STOCK, laps: 1 });
  return fullTicks({ scenario, tapes: [tape] }, Math.ceil(8000 / tape.ticks));
}

function movingAPoint(track: Track): Job {
  const draft = draftOf(track);
  const [road] = draft.roads;
  let moves = 0;
  return () => {
    const points = road.points.with(5, { ...road.points[5], x: road.points[5].x + (moves++ % 20) });
    withRoadsLaid({ ...draft, roads: [{ ...road, points }] });
    return 1;
  };
}

function proofTicks(track: Track): number {
  const counted = new Meter();
  if (!complete(proveLap(draftOf(track), counted)).time)
    throw new Error(`${track.name} is not proved.`);
  return counted.ticks;
}

/** Megabytes for each command, on each circuit. */
function peakMemory(): number[][] {
  const folder = mkdtempSync(join(tmpdir(), 'slipline-roads-'));
  const path = join(folder, 'track.json');
  try {
    return ['race', 'check'].map((command) =>
      FILES.map((file) => {
        writeFileSync(path, JSON.stringify(file));
        const { megabytes, refusal } = costOf(command, path);
        if (refusal) throw new Error(refusal);
        return megabytes;
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function measurePage(browser: Browser, url: string) {
  const links = FILES.map((data) => RACE + toFragment({ kind: 'track', data }));
  const opening = [Infinity, Infinity, Infinity];
  for (let round = 0; round < OPENINGS; round++) {
    for (const [i, query] of [...links, RACE].entries())
      opening[i] = Math.min(opening[i], await openingTask(browser, url + query));
  }
  const frames = [];
  for (const link of links) {
    const page = await openRace(browser, url, 'standard', link);
    await meter(page, 1000, false);
    if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
    const raced = await meter(page, RACE_MS, false);
    const name = await page.locator('[data-hud=track]').textContent();
    const speed = Number.parseFloat(await page.locator('[data-hud=speed]').innerText());
    if (!/ circuit/.test(name) || !(speed > 0)) throw new Error(`No race on the road: ${name}`);
    const most = (key: 'draws' | 'triangles') => Math.max(...raced.map((frame) => frame[key]));
    frames.push({ draws: most('draws'), triangles: most('triangles') });
    await page.close();
  }
  return { opening, frames };
}

/** From the address to just after the start, when the rivals plan their line. */
async function openingTask(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(installFrameStepper);
  const longest = await longestTask(browser, page, async () => {
    await page.goto(address);
    await page.waitForFunction('stepFrames(1) > 0', null, { polling: 100 });
    await page.waitForTimeout(500);
    if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
    const clock = page.locator('[data-hud=lap-time]');
    while (!(Number.parseFloat(await clock.textContent()) > 0)) await runFrames(page, 50);
  });
  await page.close();
  return longest;
}
