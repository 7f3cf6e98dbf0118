import { expect, test } from 'vitest';
import { parseLink } from '../../src/formats/link.ts';
import { challengeOf, replyOf } from '../support/challenges.ts';
import { auditor } from './auditor.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const copied = async ({ page }, status) => {
  await page.getByText(status).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
};

/** Each row's place, name and time. */
const tableOf = ({ page }) =>
  page
    .locator('dialog [data-hud=leaderboard] tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('.place, bdi, .value')].map((each) => each.textContent).join(' '),
      ),
    );

/** Drives the lap so many ticks late, and returns the reply's link. */
async function answer(game, name, late) {
  await game.replay([
    { ticks: 1, steer: 1 },
    { ticks: 1, steer: -1 },
    { ticks: late - 2 },
    ...BEST_CIRCUIT_LAP,
    { ticks: 4 },
  ]);
  await game.click('Share');
  await game.page.getByLabel('Name', { exact: true }).fill(name);
  await game.keys.press('Enter');
  return copied(game, 'Link copied');
}

test('a challenge runs among three profiles', async () => {
  const anna = await open('', CLIPBOARD);
  const audit = await auditor(anna);
  await anna.replay([...BEST_CIRCUIT_LAP, { ticks: 4 }]);
  await anna.menu('Challenges');
  await anna.click('New challenge');
  await anna.page.getByLabel('Title').fill('Friday');
  await anna.page.getByLabel('My name').fill('Anna');
  await audit('new challenge');
  await anna.click('Make the link');
  const invitation = await copied(anna, 'Link copied');

  // Bo's own car has more power, which stays at home.
  const bo = await open(invitation, {
    ...CLIPBOARD,
    before: () => localStorage.setItem('slipline.tuning.grip', '{"engine":300}'),
  });
  await expect.poll(() => bo.hud('fixture')).toContain('Friday');
  await expect.poll(() => bo.hud('ghosts')).toContain('Anna');
  const fromBo = await answer(bo, '<b>Bo</b>', 30);

  // Cy has only Bo's reply to join by.
  const cy = await open(fromBo, CLIPBOARD);
  await expect.poll(() => tableOf(cy)).toEqual(['1 <b>Bo</b> 5.999']);
  await cy.click('Race 1 ghost');
  const fromCy = await answer(cy, 'Cy', 12);
  expect(fromCy.length).toBeLessThan(1000);

  const rules = challengeOf({ tuning: {}, made: parseLink(invitation).data.made });
  const tuned = replyOf(rules, 'Di', 0, { tuning: { engine: 300 } });
  const elsewhere = replyOf(challengeOf({ track: 'sprint' }), 'Ed');
  const chat = `Bo: ${fromBo}.\nCy: ${fromCy.replace(/.{60}/g, '$&\n')}\n> ${fromBo}\n${tuned} ${elsewhere}`;
  await anna.click('Done');
  await anna.menu('Challenges');
  await anna.page.getByRole('button', { name: /^Friday/ }).click();
  await anna.page.evaluate((text) => navigator.clipboard.writeText(text), chat);
  await anna.page.getByLabel('Paste replies').press('ControlOrMeta+V');
  const table = ['1 Anna 5.749', '2 Cy 5.849', '3 <b>Bo</b> 5.999'];
  await expect.poll(() => tableOf(anna)).toEqual(table);
  await expect
    .poll(() => anna.page.locator('[data-hud=refused] li').allTextContents())
    .toEqual([
      'Refused Di: not the fixed setup: Engine is 300, not 220',
      'Refused Ed: it answers another challenge: “Friday”, on Sprint in the Classic',
    ]);
  await audit('leaderboard');
  await anna.click('Copy table');
  expect(await copied(anna, 'Table copied')).toContain('2.  5.849  +0.100  Cy');
  await anna.click('Delete Cy');
  await expect.poll(() => tableOf(anna)).toEqual([table[0], '', '2 <b>Bo</b> 5.999']);
  await anna.click('Undo');
  await expect.poll(() => tableOf(anna)).toEqual(table);

  await anna.reload();
  await expect.poll(() => anna.hud('ghosts')).toMatch(/Cy.*Bo/);
  await anna.menu('Challenges');
  await anna.click('Delete Friday');
  await anna.click('Undo');
  await anna.page.getByRole('button', { name: /^Friday/ }).waitFor();
  await (await auditor(anna))('challenges');
  await anna.page.getByRole('button', { name: /^Friday/ }).click();
  expect(await tableOf(anna)).toEqual(table);
});
