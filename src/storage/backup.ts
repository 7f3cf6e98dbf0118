import { backupToJson, parseBackup } from '../formats/backup-file.ts';
import type { Drive } from '../formats/drive.ts';
import { Refusal } from '../formats/refusal.ts';
import type { Review } from '../play/review.ts';
import { parseRecord, recordToJson } from './record-file.ts';
import { listRecords, storeRecord } from './record-library.ts';
import type { Settings } from './settings.ts';
import type { Shelf } from './shelf.ts';
import { setupShelf, trackShelf } from './shelves.ts';

/** Everything stored. Entries that this release cannot read go in as they are. */
export async function exportAll(settings: Settings): Promise<object> {
  const { records, unreadable } = await listRecords();
  return backupToJson({
    settings: settings.export(),
    records: [...records.map(recordToJson), ...unreadable],
    setups: await setupShelf.export(),
    tracks: await trackShelf.export(),
  });
}

export interface ImportReport {
  added: number;
  /** Where what is already here was as good, or was the player's own choice. */
  kept: number;
  refused: string[];
}

/** Merges a backup in. Each record is re-driven first, and one bad item does not stop the rest. */
export async function importAll(
  data: unknown,
  settings: Settings,
  verify: (drive: Drive) => Promise<Review>,
): Promise<ImportReport> {
  const backup = parseBackup(data);
  const report: ImportReport = { added: 0, kept: 0, refused: [] };
  const merge = async (field: string, add: () => boolean | Promise<boolean>): Promise<void> => {
    try {
      report[(await add()) ? 'added' : 'kept']++;
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : 'storage is full or blocked';
      report.refused.push(field ? `${field}: ${reason}` : reason);
    }
  };
  for (const [name, value] of Object.entries(backup.settings)) {
    await merge('', () => settings.merge(name, value));
  }
  for (const [index, entry] of backup.records.entries()) {
    await merge(`records[${index}]`, async () => {
      const { kind, value, date, drive } = parseRecord(entry);
      const { bests, unranked } = await verify(drive);
      const driven = bests[kind];
      if (unranked) throw new Refusal('', `its drive is unranked: ${unranked}`);
      if (driven?.value !== value) throw new Refusal('', `its drive does not give ${value}`);
      return storeRecord({ ...driven, date });
    });
  }
  const mergeShelf = async <T extends { name: string }>(
    field: string,
    shelf: Shelf<T>,
    items: unknown[],
  ): Promise<void> => {
    await shelf.refresh();
    const before = shelf.items.value;
    for (const [index, entry] of items.entries()) {
      await merge(`${field}[${index}]`, async () => {
        const item = shelf.parse(entry);
        if (shelf.twinOf(item, before)) return false;
        if ((await shelf.add(item)).saving !== 'stored') throw new Error('Not stored');
        return true;
      });
    }
  };
  await mergeShelf('setups', setupShelf, backup.setups);
  await mergeShelf('tracks', trackShelf, backup.tracks);
  return report;
}
