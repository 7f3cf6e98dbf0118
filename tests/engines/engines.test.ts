import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { unpackTape } from '../../src/formats/packed-tape.ts';
import { unpackControls } from '../../src/sim/command.ts';
import cases from '../cases/chaos.json';
import { launchBrowser } from '../support/browser.ts';
import { drive } from '../support/drives.ts';
import { scratchFolder } from '../support/scratch.ts';
import { PINNED_DRIVES, ROAD_DRIVES, TWO_AXLE_DRIVES } from './pinned-drives.ts';

const [{ drive: chaotic, expect: pinned }] = cases;
const DRIVES = [...PINNED_DRIVES, ...ROAD_DRIVES, ...TWO_AXLE_DRIVES];
const scratch = scratchFolder();
/** Leaves every drive's result in `found`. */
let script: string;

/** With its commands spelled out, since a bare engine has no `atob` to unpack them. */
function spelledOut({ inputs, cars, ...rest }) {
  const runs = unpackTape(inputs).runs();
  return {
    ...rest,
    inputs: runs.map(({ command, ticks }) => ({ ticks, ...unpackControls(command) })),
    cars: cars?.map(spelledOut),
  };
}

function expectPinned(found: string) {
  const [chaos, ...results] = JSON.parse(found);
  expect(chaos.hash).toBe(pinned.hash);
  expect(results.map((result, at) => ({ name: DRIVES[at].name, result }))).toEqual(
    DRIVES.map(({ name, result }) => ({ name, result })),
  );
}

beforeAll(async () => {
  const lib = { entry: join(import.meta.dirname, 'probe.ts'), name: 'probe', formats: ['iife'] };
  const [built] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  const files = JSON.stringify([chaotic, ...DRIVES.map(({ file }) => spelledOut(file))]);
  script = `${built.output[0].code};var found = probe.results(JSON.parse(${JSON.stringify(files)}))`;
});

test('the chaotic drive is sensitive enough: the last bit of one value changes its hash', () => {
  const { tuning } = chaotic;
  const engine = tuning.engine * (1 + Number.EPSILON);
  expect(drive({ ...chaotic, tuning: { ...tuning, engine } }).hash).not.toBe(pinned.hash);
});

test('Node finds the pinned results', () => {
  const path = scratch.write('node.cjs', `${script};console.log(found)`);
  expectPinned(execFileSync(process.execPath, [path], { encoding: 'utf8' }));
});

test('Chromium finds the pinned results', async ({ onTestFinished }) => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  expectPinned(await page.evaluate('found'));
});

test.for([
  ['SpiderMonkey', 'gjs'],
  ['JavaScriptCore', 'jsc'],
])('%s finds the pinned results', ([engine, shell], { skip }) => {
  const path = scratch.write(`${shell}.js`, `${script};print(found)`);
  const { error, status, stdout, stderr } = spawnSync(shell, [path], { encoding: 'utf8' });
  if (error?.code === 'ENOENT' && !process.env.CI) {
    console.warn(`${engine} is not checked, because ${shell} is not installed.`);
    skip(`${shell} is not installed`);
  }
  expect(error).toBeUndefined();
  expect(status, stdout + stderr).toBe(0);
  expectPinned(stdout);
});
