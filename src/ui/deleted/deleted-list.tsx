import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { shorten } from '../../formats/schema.ts';
import { collections } from '../../storage/collections.ts';
import type { DeletedItem } from '../../storage/deleted.ts';
import { readRecord } from '../../storage/record-file.ts';
import { Button, Table } from '../kit/controls.tsx';
import type { Dialogs } from '../kit/dialogs.tsx';
import { capitalised } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { describeRecord } from '../kit/record-words.ts';
import { BEATEN } from './deletable.tsx';

const { deleted } = collections;

function nameOf({ kind, name, data }: DeletedItem): string {
  const record = kind === 'record' ? readRecord(data) : undefined;
  return record ? describeRecord(record) : shorten(name);
}

function DeletedList(): JSX.Element {
  const entries = deleted.items.entries.value.toReversed();
  const [shown, more] = usePages(entries);
  const status = useSignal('');
  // Only what the user was shown when asked is erased.
  const toErase = useSignal<string[]>([]);
  const restore = async (id: string, item: DeletedItem): Promise<void> => {
    const restored = await deleted.restore(id);
    status.value = {
      saved: `Restored: ${nameOf(item)}.`,
      'not saved': 'Storage is full or blocked, so it is back only until the page closes.',
      beaten: BEATEN,
    }[restored];
  };
  const ask = (ids: string[]) => (): void => {
    toErase.value = ids;
  };
  const erase = async (): Promise<void> => {
    const ids = toErase.value;
    toErase.value = [];
    await deleted.erase(ids);
  };
  return (
    <>
      {entries.length === 0 ? (
        <p>
          Nothing. Tracks, setups, records and challenges that you delete wait here until you erase
          them.
        </p>
      ) : (
        <div class="scroller">
          <Table class="list" heads={['Name', 'Kind', 'Deleted', 'Actions']}>
            {shown.map(({ id, item, state }) => (
              <tr key={id}>
                <td class="long">{nameOf(item)}</td>
                <td>{capitalised(item.kind)}</td>
                <td class={state === 'not saved' ? 'unsaved' : ''}>
                  {state === 'not saved'
                    ? 'Kept until the page closes'
                    : new Date(item.date).toLocaleString()}
                </td>
                <td>
                  <Button onClick={(event) => event.detail < 2 && restore(id, item)}>
                    Restore
                  </Button>
                </td>
              </tr>
            ))}
          </Table>
        </div>
      )}
      {more}
      <p role="status">{status}</p>
      {entries.length > 0 && (
        <div class="actions">
          {toErase.value.length === 0 ? (
            <Button class="quiet" onClick={ask(entries.map(({ id }) => id))}>
              Erase all
            </Button>
          ) : (
            <>
              <Button onClick={(event) => event.detail < 2 && erase()}>
                Erase {toErase.value.length} for good
              </Button>
              <Button class="primary" onClick={ask([])}>
                Keep them
              </Button>
            </>
          )}
        </div>
      )}
    </>
  );
}

async function showDeleted(dialogs: Dialogs): Promise<void> {
  await deleted.items.load();
  dialogs.show({ title: 'Deleted things', content: <DeletedList />, isWide: true });
}

export function RestoreButton({ dialogs }: { dialogs: Dialogs }): JSX.Element {
  return (
    <Button title="Bring back something deleted" onClick={() => showDeleted(dialogs)}>
      Restore…
    </Button>
  );
}
