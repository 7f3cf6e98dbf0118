import { shorten } from '../../formats/schema.ts';
import type { Saving, Shelf, Shelved } from '../../storage/shelf.ts';
import type { App } from '../app.ts';
import { button } from '../dom.ts';
import { exportBackup } from './backup.ts';

export function reportUnsaved(app: App, saving: Saving): void {
  if (saving === 'taken')
    app.notices.warn('Another tab has changed that, so it was left as it is there.');
  if (saving !== 'failed') return;
  const message = 'Storage is full or blocked, so what you save lasts only until the page closes.';
  app.notices.warnOnce(
    message,
    button('Export', () => exportBackup(app)),
  );
}

export async function loadShelf<T extends { name: string }>(
  app: App,
  shelf: Shelf<T>,
): Promise<void> {
  if ((await shelf.refresh()) === 0) return;
  const message = 'Something that you saved is damaged and was set aside. The rest is safe.';
  app.notices.warnOnce(
    message,
    button('Export', () => exportBackup(app)),
  );
}

export async function deleteWithUndo<T extends { name: string }>(
  app: App,
  shelf: Shelf<T>,
  shelved: Shelved<T>,
): Promise<void> {
  await shelf.remove(shelved.id);
  app.notices.offer(`Deleted “${shorten(shelved.item.name)}”.`, 'Undo', async () => {
    reportUnsaved(app, await shelf.put(shelved));
  });
}
