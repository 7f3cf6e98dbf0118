import { exportAll, importAll } from '../../storage/backup.ts';
import type { App } from '../app.ts';
import { h } from '../dom.ts';
import { facts, showDialog } from './dialog.ts';
import { download } from './download.ts';
import { verify } from './verify.ts';

const REFUSALS_LISTED = 8;

export async function exportBackup({ settings }: App): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  download(`slipline-${day}.backup.json`, JSON.stringify(await exportAll(settings)));
}

export async function importBackup(app: App, data: unknown): Promise<void> {
  const { added, kept, refused } = await importAll(data, app.settings, verify);
  app.game.around.records.refresh();
  showDialog(
    app,
    'Import finished',
    facts({ Added: String(added), 'Yours kept': String(kept), Refused: String(refused.length) }),
    ...refused.slice(0, REFUSALS_LISTED).map((reason) => h('p', {}, reason)),
  );
}
