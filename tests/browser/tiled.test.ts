import { expect, test } from 'vitest';
import { circle } from '../support/roads.ts';
import { layer, object, tmx } from '../support/tmx.ts';
import { useGame } from './harness.ts';
import { editorOf, trackNames } from './making.ts';

const open = useGame();

test('a layer of a dropped map is given a role, and the track takes the first try’s place', async () => {
  const game = await open();
  const course = layer(
    'Parcours',
    object('', `<polygon points="${circle(200, 8, 300).join(' ')}"/>`),
  );
  const pond = layer('&lt;img src=x&gt;', object('x="250" y="50" width="60" height="90"'));
  await game.page.evaluate(
    (map) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([map], 'docks.tmx'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    tmx(course + pond),
  );
  const dialog = game.page.getByRole('dialog');
  await dialog.getByLabel('Role of Parcours').selectOption('Road');
  await dialog.getByLabel('Role of <img src=x>').selectOption('Ice');
  await expect.poll(() => dialog.textContent()).toContain('The map gives 1 road, 1 surface.');
  await game.click('OK');
  const editor = await editorOf(game);
  await expect.poll(editor.status).toMatch(/Proved drivable/);
  await game.click('Tracks');
  await expect.poll(() => trackNames(game)).toEqual(['docks']);
});
