import type { BackupPart } from '../storage/backup-part.ts';

/** Every table of progress, in the order of import. Each is fetched only for a backup. */
export function backupParts(): Promise<BackupPart[]> {
  return Promise.all<BackupPart>([
    import('../storage/daily-table.ts').then(({ dailyPart }) => dailyPart),
    import('../storage/challenge-store.ts').then(({ challengePart }) => challengePart),
    import('./career-backup.ts').then(({ careerPart }) => careerPart),
    import('./career-backup.ts').then(({ medalsPart }) => medalsPart),
  ]);
}
