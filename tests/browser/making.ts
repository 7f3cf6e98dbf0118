import { parseLink } from '../../src/formats/link.ts';

/** The editor's map of a 700×600 ground, worked in the ground's own units. */
export async function editorOf(game) {
  const { page } = game;
  const map = page.locator('.map canvas');
  // An import may still be putting one draft in another's place.
  let box = null;
  while (!box) box = await map.boundingBox();
  const zoom = Math.min((box.width - 56) / 700, (box.height - 56) / 600);
  const at = ([x, y]) => ({
    x: box.x + box.width / 2 + (x - 350) * zoom,
    y: box.y + box.height / 2 + (y - 300) * zoom,
  });
  const field = (label) => page.locator('#editor').getByLabel(label, { exact: true });
  return {
    at,
    field,
    status: () => page.locator('[data-editor=status]').textContent(),
    saved: () => page.locator('[data-editor=saved]', { hasText: 'Saved' }).waitFor(),
    async drag(...points) {
      const [first, ...rest] = points.map(at);
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 2 });
      await page.mouse.up();
    },
    async type(label, value) {
      await field(label).fill(String(value));
      await game.keys.press('Enter');
    },
    async link() {
      await game.click('Share');
      const link = await page.getByLabel('Link', { exact: true }).inputValue();
      await game.keys.press('Escape');
      return link;
    },
    async draft() {
      return parseLink(await this.link()).data;
    },
  };
}

export async function newTrack(game) {
  await game.menu('Tracks');
  await game.click('New track');
  return editorOf(game);
}

export function trackNames({ page }) {
  return page.getByLabel('Name of the track').evaluateAll((all) => all.map((field) => field.value));
}

/** The rows of one of the game's tables, read past the game's own code. */
export function stored({ page }, table) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open(`slipline.${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(name);
    const database = await done(opening);
    const rows = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    return rows;
  }, table);
}
