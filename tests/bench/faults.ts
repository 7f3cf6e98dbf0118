// Inputs within the limits that once froze the page or ran out of memory.

import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { LIMITS } from '../../src/formats/limits.ts';
import { HEAVY_TRACKS } from '../support/heavy-tracks.ts';
import { costOf } from './faults-command.ts';
import { type Blocks, blocksOf, linkFor } from './faults-page.ts';
import type { Figure } from './figure.ts';
import { withSite } from './page.ts';

const FOLDER = 'tests/cases/faults';
const ODD_FILES = [
  'escape-codes.track.json',
  'look-alike.link.txt',
  'utf16.track.json',
  'windows-1252.track.json',
].map((name) => join('tests/cases/files', name));
const MOST_MEGABYTES = 400;
/** Times Circuit's longest task. */
const MOST_BLOCK = 4;

/** Each with what follows the file on its command line. */
const COMMANDS = [
  ['check'],
  ['race'],
  ['solve'],
  ['sweep', 'engine', '200', '240', '--steps', '2'],
  ['run'],
];

const nameOf = (path: string): string => basename(path).split('.')[0];

export async function faultsSection(): Promise<Figure[]> {
  const files = [...readdirSync(FOLDER).map((name) => join(FOLDER, name)), ...ODD_FILES];
  return withScratch(async (scratch) => [
    ...files.flatMap((path) => commandFigures(path, COMMANDS)),
    ...listFigures(scratch),
    ...(await pageFigures(files, scratch, { atMost: MOST_BLOCK })),
  ]);
}

/** Other tracks at the limits, each heavy in its own way. */
export async function heavySection(): Promise<Figure[]> {
  return withScratch(async (scratch) => {
    const files = Object.entries(HEAVY_TRACKS).map(([name, track]) => {
      const path = join(scratch, `${name}.track.json`);
      writeFileSync(path, JSON.stringify({ name, ...track }));
      return path;
    });
    return [
      ...files.flatMap((path) => commandFigures(path, [['check']])),
      ...(await pageFigures(files, scratch, { goal: MOST_BLOCK })),
    ];
  });
}

async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'slipline-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The highest peak of the commands, and the processor time of each. */
function commandFigures(path: string, commands: string[][]): Figure[] {
  const costs = commands.map(([command, ...rest]) => ({
    command,
    ...costOf(command, path, ...rest),
  }));
  const peak = Math.max(...costs.map(({ megabytes }) => megabytes));
  return [
    // The peak depends on when the collector last ran.
    {
      label: `Peak, ${nameOf(path)}`,
      value: peak,
      unit: 'MB',
      atMost: MOST_MEGABYTES,
      noise: 0.3 * peak,
    },
    ...costs.map(({ command, seconds, refusal }) => ({
      label: `  ${command}${refusal ? ', refused' : ''}`,
      value: seconds,
      unit: 's',
    })),
  ];
}

/** Each drive has a track of its own, on the largest ground. */
function listFigures(scratch: string): Figure[] {
  const size = { w: LIMITS.groundSide, h: LIMITS.groundSide };
  const [few, many] = [LIMITS.drives / 10, LIMITS.drives].map((length) => {
    const drives = Array.from({ length }, (_, i) => {
      const checkpoints = [100, 300 + i / 10].map((x) => ({ x, y: 100, w: 20, h: 20 }));
      return { track: { size, checkpoints, walls: [] }, inputs: [{ ticks: 10, throttle: 1 }] };
    });
    const path = join(scratch, 'drives.json');
    writeFileSync(path, JSON.stringify(drives));
    const { megabytes, refusal } = costOf('run', path);
    if (refusal) throw new Error(refusal);
    return megabytes;
  });
  return [
    { label: 'run 10,000 short drives, peak', value: many, unit: 'MB', atMost: MOST_MEGABYTES },
    { label: '  against 1,000', value: many / few, unit: '×', atMost: 2 },
  ];
}

function pageFigures(files: string[], scratch: string, target: Partial<Figure>): Promise<Figure[]> {
  const longest = (blocks: Blocks): number => Math.max(...Object.values(blocks));
  const circuitFile = join(scratch, 'circuit.track.json');
  copyFileSync('assets/tracks/circuit.json', circuitFile);
  return withSite(async (browser, url) => {
    const figures: Figure[] = [];
    let circuit = 0;
    for (const path of [circuitFile, ...files]) {
      const blocks = await blocksOf(
        browser,
        url,
        path,
        ODD_FILES.includes(path) ? '' : linkFor(path),
      );
      circuit ||= longest(blocks);
      const value = longest(blocks) / circuit;
      figures.push(
        { label: `Longest task, ${nameOf(path)}`, value, unit: '×', noise: 0.4 * value, ...target },
        ...Object.entries(blocks).map(([step, ms]) => ({
          label: `  ${step}`,
          value: ms,
          unit: 'ms',
        })),
      );
    }
    return figures;
  });
}
