export { exportBackup } from '../ui/records/import-report.tsx';
export { showRecords } from '../ui/records/record-list.tsx';
export { watchLatest } from '../ui/replay/replay-bar.ts';
export { shareLatest } from '../ui/sharing/sharing.ts';
export { openFile, openLink } from './opening.ts';
