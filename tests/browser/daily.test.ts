import { expect, test } from 'vitest';
import { inputsOf, noviceGo } from '../support/daily.ts';
import { auditor } from './auditor.ts';
import { useGame } from './harness.ts';

const open = useGame();
const DAY = '2027-01-07';
const at = (time) => `Date.now = () => ${Date.parse(time)}`;

test("today's lap earns a medal and a streak, which the next day's calendar shows", async () => {
  const go = noviceGo(DAY);
  const game = await open('?play=daily', { before: at(`${DAY}T22:30Z`) });
  const { page } = game;
  const audit = await auditor(game);
  await game.until('car', 'Rally');
  await game.replay(inputsOf(go));
  expect(await game.hud('results')).toContain(go.cost.toFixed(3));
  expect(await game.hud('streak')).toBe('Streak: 1 dayNext track in 1 h 30 min');
  await page.locator('[data-medal=bronze]').waitFor();
  await audit('daily result');

  await page.evaluate(at('2027-01-08T08:00Z'));
  await game.click('Daily');
  await page.getByRole('heading', { name: 'Snowdrop Lake' }).waitFor();
  expect(await page.locator('[data-daily=streak]').textContent()).toBe('Streak: 1 day');
  expect(await page.getByRole('button', { name: '9 January 2027' }).isDisabled()).toBe(true);
  await game.click('7 January 2027, Bronze, driven on the day');
  await page.getByText(`Your best: ${go.cost.toFixed(3)}`).waitFor();
  await audit('daily screen');
  await game.press('Enter');
  await expect.poll(() => new URL(page.url()).searchParams.get('day')).toBe(DAY);
});

test('the calendar offers no day before the first', async () => {
  const game = await open('?play=daily&day=1970-01-01', { before: at(`${DAY}T12:00Z`) });
  await expect.poll(() => game.hud('fixture')).toContain('1 Jan');
  await game.click('Calendar');
  for (const name of ['31 December 1969', 'Earlier weeks'])
    expect(await game.page.getByRole('button', { name }).isDisabled()).toBe(true);
});
