import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LIMITS } from '../../formats/limits.ts';
import type { NamedSetup } from '../../formats/setup-file.ts';
import { releaseFocus } from '../../input/focus.ts';
import { changedKeys } from '../../sim/tuning.ts';
import type { Entry } from '../../storage/collection.ts';
import { collections } from '../../storage/collections.ts';
import { byId, DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { Button, setter } from '../kit/controls.tsx';
import { usePages } from '../kit/paging.tsx';
import { Differences, shareSetupCard } from '../sharing/setup-cards.tsx';
import type { BenchContext } from './bench-context.ts';

type Props = Pick<BenchContext, 'race' | 'history' | 'dialogs' | 'keyName' | 'swapSetups'>;

function SavedSetup(props: Props & { entry: Entry<NamedSetup>; remove(): void }): JSX.Element {
  const {
    race: { garage },
    history,
    dialogs,
    entry,
    remove,
  } = props;
  const { name, tuning } = entry.item;
  return (
    <>
      <Button
        aria-pressed={changedKeys(tuning, garage.tuning.value).length === 0}
        title="Put it on the car"
        onClick={() => garage.tune(tuning)}
      >
        {name}
      </Button>
      {entry.state === 'not saved' && <small class="unsaved">Not saved</small>}
      <Button class="quiet" onClick={() => history.setSpare(tuning)}>
        As {history.spare.value.slot}
      </Button>
      <Button class="quiet" onClick={() => dialogs.show(shareSetupCard(entry.item))}>
        Share
      </Button>
      <Button class="quiet" onClick={remove}>
        Delete
      </Button>
    </>
  );
}

function SavedSetups(props: Props): JSX.Element {
  const {
    race: { garage },
    dialogs,
  } = props;
  const name = useSignal('');
  useLayoutEffect(() => void collections.setups.load(), []);
  const current = (): NamedSetup => ({
    name: name.value.trim() || 'My setup',
    vehicle: garage.vehicle.value,
    tuning: garage.tuning.value,
  });
  const save = (event: Event): void => {
    event.preventDefault();
    collections.setups.add(current());
    name.value = '';
    releaseFocus();
  };
  const all = useRows(collections.setups.entries.value, byId, ({ id }) =>
    collections.deleted.delete('setup', id),
  );
  const [rows, more] = usePages(
    all.filter(({ entry }) => entry.item.vehicle === garage.vehicle.value),
  );
  return (
    <section>
      <form onSubmit={save}>
        <input
          aria-label="Setup name"
          placeholder="Name this setup"
          maxLength={LIMITS.nameLength}
          value={name}
          onInput={({ currentTarget }) => setter(name)(currentTarget.value)}
        />
        <button type="submit" class="primary">
          Save
        </button>
        <Button onClick={() => dialogs.show(shareSetupCard(current()))}>Share</Button>
        <RestoreButton dialogs={dialogs} />
      </form>
      <ul aria-label="Saved setups">
        {rows.map((row) => (
          <li key={row.entry.id}>
            {row.deletedId === undefined ? (
              <SavedSetup {...props} entry={row.entry} remove={row.remove} />
            ) : (
              <DeletedNote name={row.entry.item.name} id={row.deletedId} />
            )}
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

export function SetupsTab(props: Props): JSX.Element {
  const {
    race: { garage },
    history,
    keyName,
    swapSetups,
  } = props;
  const spare = history.spare.value;
  const onCar = [`${spare.slot === 'A' ? 'B' : 'A'}, on the car`, garage.tuning.value] as const;
  const other = [spare.slot, spare.tuning] as const;
  return (
    <div class="setups">
      <SavedSetups {...props} />
      <section>
        <div class="row">
          <Button onClick={swapSetups}>Swap A and B ({keyName('swap')})</Button>
          <Button disabled={!history.canUndo.value} onClick={() => history.undo()}>
            Undo change ({keyName('undo')})
          </Button>
        </div>
        <Differences
          vehicle={garage.vehicle.value}
          of={spare.slot === 'A' ? [other, onCar] : [onCar, other]}
        />
      </section>
    </div>
  );
}
