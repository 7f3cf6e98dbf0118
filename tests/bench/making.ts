import { build, type Rolldown } from 'vite';
import { launchBrowser } from '../support/browser.ts';
import type { Figure } from './figure.ts';
import type { measure } from './making-page.ts';

const WALL_COUNTS = [200, 630, 2000];
/** Times the growth in walls, up to which growth in time counts as about linear. */
const SLACK = 1.3;

/** Checking a track and building its scene, with small walls scattered over the largest ground. */
export async function makingSection(): Promise<Figure[]> {
  const { check, scene, brush, checkRoad } = await measureInBrowser();
  return [
    ...growth('Checking', check),
    ...growth('Building the scene', scene),
    { label: 'Drawing a ring round the largest ground', value: brush, unit: 'ms' },
    { label: 'Checking that ring', value: checkRoad, unit: 'ms' },
  ];
}

async function measureInBrowser(): Promise<ReturnType<typeof measure>> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: 'tests/bench/making-page.ts', formats: ['iife'], name: 'making' },
    },
  })) as Rolldown.RolldownOutput[];
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    return await page.evaluate(`making.measure(${JSON.stringify(WALL_COUNTS)})`);
  } finally {
    await browser.close();
  }
}

/** Each step is judged on its own, so that a fixed cost hides less of a faster growth. */
function growth(job: string, times: number[]): Figure[] {
  return WALL_COUNTS.flatMap((walls, i) => {
    const time = { label: `${job}, ${walls} walls`, value: times[i], unit: 'ms' };
    if (i === 0) return time;
    const fewer = WALL_COUNTS[i - 1];
    const atMost = Number(((SLACK * walls) / fewer).toFixed(1));
    return [
      time,
      { label: `  against ${fewer} walls`, value: times[i] / times[i - 1], unit: '×', atMost },
    ];
  });
}
