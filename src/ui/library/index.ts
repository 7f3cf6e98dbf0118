export { exportBackup } from './backup.tsx';
export { openFile, openLink } from './opening.ts';
export { showRecords } from './records.tsx';
export { watchLatest } from './replay-bar.ts';
export { shareLatest } from './sharing.ts';
