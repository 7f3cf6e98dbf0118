import { getMany } from 'idb-keyval';
import { BEST_KINDS, type RecordStore } from '../play/bests.ts';
import { recordTable, unsaved } from './record-table.ts';

export type StorageTrouble = 'blocked' | 'not saved' | 'damaged';

/** Records in IndexedDB. The code that reads and writes them loads only when there is one. */
export function openRecordStore(report: (trouble: StorageTrouble) => void): RecordStore {
  const library = () => import('./record-library.ts');
  return {
    async load(board) {
      const keys = BEST_KINDS.map((kind) => `${board}/${kind}`);
      const found = await getMany(keys, recordTable).catch(() => report('blocked'));
      const entries = found?.filter((entry) => entry !== undefined) ?? [];
      if (entries.length === 0) return [];
      const { readRecord } = await library();
      const records = entries.map(readRecord);
      if (records.includes(undefined)) report('damaged');
      return records.filter((record) => record !== undefined);
    },
    async save(best) {
      try {
        await (await library()).storeRecord({ ...best, date: new Date().toISOString() });
      } catch {
        unsaved.push(best);
        report('not saved');
      }
    },
  };
}
