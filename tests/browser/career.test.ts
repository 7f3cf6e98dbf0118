import { expect, test } from 'vitest';
import firstLap from '../../assets/first-lap.json';
import { EVENTS } from '../../src/race/career/series.ts';
import { worthOf } from '../../src/race/career/unlocks.ts';
import { auditor } from './auditor.ts';
import { goldGo, inputsOf, playGo } from './career-goes.ts';
import { useGame } from './harness.ts';

const open = useGame();

/** Once the card has arrived, its first button has the focus. */
async function leadOn(game, label) {
  await game.page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  await expect.poll(() => game.page.locator('.results :focus').textContent()).toBe(label);
  await game.press('Enter');
}

const medalsOn = (game) =>
  game.page
    .locator('[data-event]:not([data-medal=none])')
    .evaluateAll((tiles) => tiles.map(({ dataset }) => [dataset.event, dataset.medal]));

test('a first visit leads through three events by one key, and a reload keeps it all', async () => {
  const game = await open('./');
  const audit = async (screen) => (await auditor(game))(screen);
  await game.replay(inputsOf(firstLap.runs.map(([command, ticks]) => ({ command, ticks }))));
  await leadOn(game, 'Start the career');

  const won = [];
  const results = [];
  const opened = [];
  let total = 0;
  for (const [index, event] of EVENTS.slice(0, 3).entries()) {
    await game.page.waitForURL(new RegExp(`event=${event.id}`));
    const { drives, medal, result } = goldGo(event);
    await playGo(game, drives[0]);
    won.push([event.id, medal]);
    results.push(result);
    total += worthOf(medal);
    expect(await game.hud('career-standing')).toMatch(`+${worthOf(medal)} You have ${total} of `);
    opened.push(...(await game.page.locator('[data-hud=opened] b').allTextContents()));
    if (event.kind === 'race') await audit('result');
    await leadOn(game, `Next: ${EVENTS[index + 1].title}`);
  }
  expect(opened).toEqual(['Club racing', 'Lagoon paint']);

  await game.reload();
  await game.until('fixture', EVENTS[3].title);
  await game.menu('Career');
  expect(await game.hud('career-total')).toMatch(new RegExp(`^${total} of `));
  expect(await medalsOn(game)).toEqual(won);
  await audit('grid');

  await game.page.locator('[data-event=final]').click();
  expect(await game.hud('event')).toMatch(/Opens at \d+ medals: \d+ to go$/);
  await game.page.locator(`[data-event=${EVENTS[0].id}]`).click();
  await game.click('Watch best');
  await game.page.getByLabel('Seek').waitFor();
  await game.press('Escape');
  await game.page.getByRole('dialog', { name: 'Career' }).waitFor();
  await game.press('Enter');
  await game.until('fixture', EVENTS[0].title);
  await game.until('best-lap', results[0].toFixed(3));
  await game.hold('KeyW', 1);
  expect(await game.hud('ghost-gap')).toMatch(/\d\.\d\d/);

  await game.menu('Records');
  const { progress } = JSON.parse(await game.download(() => game.click('Export everything')));
  expect(progress.career.map(({ result }) => result).sort()).toEqual(results.sort());
  // The first lap, which was free play.
  expect(progress.medals).toMatchObject([{ medal: 'bronze' }]);
});
