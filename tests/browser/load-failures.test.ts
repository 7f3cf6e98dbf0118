import { expect, test } from 'vitest';
import { useGame } from './harness.ts';
import { newTrack } from './making.ts';

const open = useGame();

/** Runs in the page. The harness fails a test on any error that reaches the window. */
function expectRejections() {
  addEventListener('unhandledrejection', (event) => event.preventDefault());
}

test('the bench opens where the browser’s language is not a language tag', async () => {
  const game = await open('', {
    before: () => Object.defineProperty(navigator, 'language', { value: 'C' }),
  });
  await game.menu('Bench');
  await expect
    .poll(() => game.page.locator('[data-bench=answer]').textContent())
    .toMatch(/^Best lap found/);
});

test.for([
  ['cannot be fetched', (route) => route.abort(), /could not be fetched\. Check the connection/],
  [
    'throws',
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${await response.text()};throw new TypeError('Oh')` });
    },
    /^Part of the game failed to start: Oh/,
  ],
])('on-demand code that %s is reported as such', async ([, answer, message]) => {
  const game = await open('', { before: expectRejections });
  await game.page.route('**/*.js', answer);
  await game.menu('Settings');
  expect(await game.page.getByRole('alert').first().textContent()).toMatch(message);
});

test('the editor says when its check cannot be fetched, and tries again at the next edit', async () => {
  const game = await open();
  await game.page.route('**/worker*.js', (route) => route.abort());
  const editor = await newTrack(game);
  await expect.poll(editor.status).toBe('Not proved: the check could not finish.');
  expect(await game.page.getByRole('alert').first().textContent()).toMatch(/could not be fetched/);
  await game.page.unrouteAll();
  await editor.type('Ground width', 800);
  await expect.poll(editor.status).toBe('Not drivable yet');
});
