import './lists.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { shorten } from '../../formats/schema.ts';
import { collections } from '../../storage/collections.ts';
import { Button } from '../kit/controls.tsx';

export const BEATEN = 'A better record is in its place. Delete that one first.';

export type Row<E> = { entry: E } & (
  | { remove(): void; deletedId?: undefined }
  | { deletedId: string }
);

/**
 * A list's rows. A deleted one keeps its place, to offer Undo, and so that a second click cannot
 * land on the next row's Delete. `remove` returns the id to restore by.
 */
export function useRows<E extends { id: string }>(
  entries: readonly E[],
  order: (a: E, b: E) => number,
  remove: (entry: E) => Promise<string | undefined>,
): Row<E>[] {
  const gone = useSignal<Record<string, { entry: E; deletedId: string }>>({});
  const note = (entry: E, deletedId: string): void => {
    gone.value = { ...gone.value, [entry.id]: { entry, deletedId } };
  };
  const rows = new Map<string, Row<E>>();
  for (const entry of entries) {
    const start = async (): Promise<void> => {
      if (gone.value[entry.id]?.deletedId === '') return;
      note(entry, '');
      note(entry, (await remove(entry)) ?? 'elsewhere');
    };
    rows.set(entry.id, { entry, remove: start });
  }
  for (const [id, row] of Object.entries(gone.value)) {
    const canUndo = !row.deletedId || collections.deleted.items.find(row.deletedId);
    if (canUndo && !rows.has(id)) rows.set(id, row);
  }
  return [...rows.values()].sort((a, b) => order(a.entry, b.entry));
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : 1;
}

/** Undo comes first, away from where Delete was. */
export function DeletedNote({ name, id }: { name: string; id: string }): JSX.Element {
  const isBeaten = useSignal(false);
  const undo = async (): Promise<void> => {
    isBeaten.value = (await collections.deleted.restore(id)) === 'beaten';
  };
  return (
    <span class="deleted-note" role="status">
      <Button disabled={!id} onClick={undo}>
        Undo
      </Button>{' '}
      {isBeaten.value ? BEATEN : `Deleted “${shorten(name)}”.`}
    </span>
  );
}
