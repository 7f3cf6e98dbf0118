// Free play: the chooser, and starting what was picked in it.

import { batch, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { vehicleOf } from '../race/line-up.ts';
import { withChanges } from '../race/selection.ts';
import { collections } from '../storage/collections.ts';
import type { PaintLocks } from '../ui/chooser/cars.tsx';
import { Chooser } from '../ui/chooser/chooser.tsx';
import type { TrackChoice } from '../ui/chooser/tracks.tsx';
import type { App } from './app.ts';
import { editing } from './on-demand.ts';
import { loadOwnTracks, trackOfEntry } from './own-tracks.ts';
import { medalOn, paintLock } from './progress.ts';

export function ownChoices(app: App): TrackChoice[] {
  return collections.tracks.entries.value.map((entry) => ({
    name: entry.item.name,
    source: entry.item,
    is: (track) => app.ownTracks.ids.get(track) === entry.id,
    lay: () => trackOfEntry(app, entry),
  }));
}

export function paintLocks(app: App): PaintLocks {
  return (paint) => {
    const total = paintLock(app, paint);
    return total === undefined ? undefined : `opens at ${total} career medals`;
  };
}

export async function showChooser(app: App): Promise<void> {
  const { race, dialogs } = app;
  await loadOwnTracks(app);
  // A fixture may have a play that free play does not offer.
  const picked = signal(withChanges(race.selection.value, {}));
  const drive = (): void => {
    const selection = picked.value;
    const field = Array.from({ length: selection.players }, (_, seat) => ({
      vehicle: vehicleOf(selection, seat),
      paint: selection.paints?.[seat] ?? seat,
    }));
    batch(() => {
      dialogs.close();
      race.chooseField(field, selection);
    });
  };
  /** The other screens go on from what has been picked. */
  const goOnTo = async (load: Promise<(app: App) => unknown>): Promise<void> => {
    const open = await load;
    drive();
    open(app);
  };
  const Content = (): JSX.Element => (
    <Chooser
      picked={picked}
      cup={app.settings.cup.value}
      ownTracks={ownChoices(app)}
      lockOf={paintLocks(app)}
      medalOn={medalOn}
      drive={drive}
      joinPlayers={() => goOnTo(import('./players.tsx').then(({ openPlayers }) => openPlayers))}
      buildCup={() =>
        goOnTo(import('./cup-builder.tsx').then(({ openCupBuilder }) => openCupBuilder))
      }
      manageTracks={async () => (await editing()).showTracks(app)}
    />
  );
  dialogs.show({ title: 'Free play', content: <Content />, isWide: true });
}
