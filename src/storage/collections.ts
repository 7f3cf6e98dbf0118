import { type OwnTrack, ownTrackToJson, parseOwnTrack } from '../formats/own-track-file.ts';
import { type NamedSetup, parseSetup, setupToJson } from '../formats/setup-file.ts';
import { Collection } from './collection.ts';
import { Deleted } from './deleted.ts';
import { type RecordTable, recordTable } from './record-store.ts';
import { Table } from './table.ts';

/** All that the user has made, as one tab sees it. */
export interface Collections {
  tracks: Collection<OwnTrack>;
  setups: Collection<NamedSetup>;
  records: RecordTable;
  deleted: Deleted;
}

export function openCollections(records: RecordTable): Collections {
  const tracks = new Collection(new Table('tracks'), {
    parse: parseOwnTrack,
    toJson: ownTrackToJson,
  });
  const setups = new Collection(new Table('setups'), { parse: parseSetup, toJson: setupToJson });
  const deleted = new Deleted({ track: tracks, setup: setups }, records);
  globalThis.addEventListener?.('pagehide', () => {
    for (const collection of [tracks, setups, deleted.items]) collection.leaveJournal();
  });
  return { tracks, setups, records, deleted };
}

export const collections = openCollections(recordTable);
