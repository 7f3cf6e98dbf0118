import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import cases from '../cases/chaos.json';
import { launchBrowser } from '../support/browser.ts';
import { drive } from '../support/drives.ts';
import { scratchFolder } from '../support/scratch.ts';

const [{ drive: chaotic, expect: pinned }] = cases;
const scratch = scratchFolder();
let bundle: string;

beforeAll(async () => {
  const lib = { entry: join(import.meta.dirname, 'probe.ts'), name: 'probe', formats: ['iife'] };
  const [built] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  bundle = built.output[0].code;
});

test('the drive is sensitive enough: the last bit of one value changes its hash', () => {
  const { tuning } = chaotic;
  const engine = tuning.engine * (1 + Number.EPSILON);
  expect(drive({ ...chaotic, tuning: { ...tuning, engine } }).hash).not.toBe(pinned.hash);
});

test('Node finds the pinned hash', () => {
  const script = scratch.write('node.cjs', `${bundle};console.log(probe.hash())`);
  expect(execFileSync(process.execPath, [script], { encoding: 'utf8' }).trim()).toBe(pinned.hash);
});

test('Chromium finds the pinned hash', async ({ onTestFinished }) => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle });
  expect(await page.evaluate('probe.hash()')).toBe(pinned.hash);
});

test.for([
  ['SpiderMonkey', 'gjs'],
  ['JavaScriptCore', 'jsc'],
])('%s finds the pinned hash', ([engine, shell], { skip }) => {
  const script = scratch.write(`${shell}.js`, `${bundle};print(probe.hash())`);
  const { error, stdout, stderr } = spawnSync(shell, [script], { encoding: 'utf8' });
  if (error?.code === 'ENOENT' && !process.env.CI) {
    console.warn(`${engine} is not checked, because ${shell} is not installed.`);
    skip(`${shell} is not installed`);
  }
  expect(error).toBeUndefined();
  expect(stdout.trim(), stderr).toBe(pinned.hash);
});
