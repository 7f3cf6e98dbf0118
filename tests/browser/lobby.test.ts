import { expect, test } from 'vitest';
import { startServer } from '../support/cli.ts';
import { auditor } from './auditor.ts';
import { useGame } from './harness.ts';
import { installLayoutFaults } from './layout-faults.ts';

const open = useGame();

const SMALLEST_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const MARKUP = '<img src=x>Ready';

const says = ({ page }, text) => page.getByRole('dialog').getByText(text).waitFor();
const members = ({ page }) => page.locator('[data-hud=lobby] > li');
const roomOf = ({ page }) => new URL(page.url()).searchParams.get('room');

test('a static site explains how to host', async () => {
  const game = await open('', SMALLEST_PHONE);
  // It has no `rooms`, and answers 404.
  game.page.removeAllListeners('response');
  await game.click('Online');
  await says(game, 'slipline --lan');
  expect(await game.page.getByRole('button', { name: 'Create room' }).count()).toBe(0);
});

test('a room is created, joined, handed over and left', async () => {
  const { address } = await startServer();
  const anna = await open(`${address}?room=nonsense`, {
    ...SMALLEST_PHONE,
    before: installLayoutFaults,
  });
  const audit = await auditor(anna);
  await says(anna, 'not a room’s code');
  await audit('Online');
  await anna.click('Create room');
  const code = await anna.hud('room');
  expect(roomOf(anna)).toBe(code);
  await says(anna, 'slipline --lan');

  const link = await anna.page.getByLabel('Link to this room').inputValue();
  const ben = await open(link, { context: anna.page.context() });
  await ben.page.getByLabel('Your name').fill(MARKUP);
  await ben.keys.press('Enter');
  await members(anna).nth(1).getByText(MARKUP).waitFor();
  expect(await anna.page.locator('dialog img').count()).toBe(0);
  expect(await anna.page.getByRole('button', { name: 'Ready' }).count()).toBe(1);
  expect(await ben.page.getByRole('button', { name: 'Rules…' }).count()).toBe(0);
  expect(await anna.page.evaluate(() => layoutFaults())).toEqual([]);
  await audit('lobby');

  await anna.page.goBack();
  await members(ben).filter({ hasText: MARKUP }).getByText('Host').waitFor();
  expect([roomOf(anna), await members(ben).count()]).toEqual([null, 1]);
  await anna.page.goForward();
  await members(ben).nth(1).getByRole('button', { name: 'Remove' }).click();
  await ben.click('Remove player');
  await says(anna, 'The host has removed you');
  expect(roomOf(anna)).toBeNull();

  const stored = await ben.page.evaluate(() => ({ ...localStorage }));
  expect(stored['slipline.name']).toBe(JSON.stringify(MARKUP));
  expect(stored['slipline.place'] ?? '').not.toContain('room');
});
