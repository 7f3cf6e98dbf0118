import { expect, test } from 'vitest';
import { backupParts } from '../../src/app/backup-parts.ts';
import { checkBackup, exportAll, importAll } from '../../src/storage/backup.ts';
import { SettingStore } from '../../src/storage/setting-store.ts';
import pinned from '../samples/progress.backup.json';
import { review } from '../support/review.ts';
import { useProfile } from '../support/storage.ts';

const profile = useProfile();

test('the pinned backup of format 2 re-drives, and is stored as it was', async () => {
  const [tab, parts, settings] = [
    await profile.openTab(),
    await backupParts(),
    new SettingStore(() => {}),
  ];
  const checked = await checkBackup(pinned, tab, { verify: async (drive) => review(drive), parts });
  expect((await importAll(checked, tab, settings)).refused).toEqual([]);
  const { progress } = JSON.parse(JSON.stringify(await exportAll(tab, settings, parts)));
  for (const [name, rows] of Object.entries(pinned.progress))
    expect(progress[name], name).toEqual(expect.arrayContaining(rows));
});
