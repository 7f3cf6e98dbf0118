import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { openCollections } from '../../src/storage/collections.ts';
import { storageListeners } from '../../src/storage/events.ts';
import { RecordTable } from '../../src/storage/record-store.ts';

function fakeLocalStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/**
 * Gives each test an empty browser profile. Tabs hear of each other's changes only at `deliver`, so
 * that a test decides who is out of date.
 */
export function useProfile() {
  let channels = [];
  let mail = [];
  const profile = {
    events: [],
    clear() {
      [channels, mail, profile.events] = [[], [], []];
      vi.stubGlobal('indexedDB', new IDBFactory());
      vi.stubGlobal('localStorage', fakeLocalStorage());
    },
    async openTab() {
      const tab = openCollections(new RecordTable());
      await Promise.all([tab.tracks.load(), tab.setups.load(), tab.deleted.items.load()]);
      return tab;
    },
    async deliver(...tabs) {
      for (const send of mail.splice(0)) send();
      await Promise.all(
        tabs.flatMap((tab) => [tab.tracks.flush(), tab.setups.flush(), tab.deleted.items.flush()]),
      );
    },
    /** Returns the function that makes room again. */
    fill() {
      const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('full', 'QuotaExceededError');
      });
      return () => put.mockRestore();
    },
  };
  storageListeners.add((event) => profile.events.push(event));
  beforeEach(() => {
    profile.clear();
    vi.stubGlobal(
      'BroadcastChannel',
      class {
        constructor(name) {
          channels.push(Object.assign(this, { name }));
        }
        postMessage(data) {
          const others = channels.filter((each) => each !== this && each.name === this.name);
          mail.push(...others.map((each) => () => each.onmessage({ data })));
        }
      },
    );
  });
  afterEach(() => vi.restoreAllMocks());
  return profile;
}

export const namesIn = (collection) => collection.entries.value.map(({ item }) => item.name);
