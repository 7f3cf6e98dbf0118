import type { BackupPart } from '../storage/backup-part.ts';

/** Every table of progress, in the order of import. Each is fetched only for a backup. */
export async function backupParts(): Promise<BackupPart[]> {
  const [{ dailyPart }, { challengePart }, { careerPart, cupsPart, medalsPart }] =
    await Promise.all([
      import('../storage/daily-table.ts'),
      import('../storage/challenge-store.ts'),
      import('./career-backup.ts'),
    ]);
  return [dailyPart, challengePart, careerPart, cupsPart, medalsPart] as BackupPart[];
}
