export { exportBackup } from './backup.ts';
export { openFile, openLink } from './opening.ts';
export { showRecords } from './records.ts';
export { watchLatest } from './replay-bar.ts';
export { shareLatest } from './sharing.ts';
