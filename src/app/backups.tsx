import { reviewInSteps } from '../race/review.ts';
import { checkBackup, exportAll, importAll } from '../storage/backup.ts';
import { collections } from '../storage/collections.ts';
import { finishInSlices } from '../storage/slices.ts';
import { download } from '../ui/kit/download.ts';
import { withProgress } from '../ui/kit/progress.tsx';
import { Report } from '../ui/records/import-report.tsx';
import type { Parts } from './app.ts';
import { backupParts } from './backup-parts.ts';
import { putOnCar, type SetupParts } from './setups.ts';

export async function exportBackup({ settingStore }: Parts<'settingStore'>): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  download(
    `slipline-${day}.backup.json`,
    JSON.stringify(await exportAll(collections, settingStore, await backupParts())),
  );
}

export async function importBackup(
  app: SetupParts & Parts<'settingStore'>,
  data: unknown,
): Promise<void> {
  const parts = await backupParts();
  const backup = await withProgress(app.dialogs, 'Checking the backup', (progress, signal) =>
    checkBackup(data, collections, {
      verify: (drive) => finishInSlices(reviewInSteps(drive), signal),
      parts,
      progress,
      signal,
    }),
  );
  const report = await importAll(backup, collections, app.settingStore);
  const content = <Report report={report} use={(setup) => putOnCar(app, setup)} />;
  app.dialogs.show({ title: 'Import finished', content });
}
