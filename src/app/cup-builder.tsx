import { batch, computed } from '@preact/signals';
import { drivableOf } from '../authoring/own-track.ts';
import { type Round, racesSoFar } from '../race/cup.ts';
import { collections } from '../storage/collections.ts';
import { type Candidate, CupBuilder } from '../ui/cups/cup-builder.tsx';
import type { App } from './app.ts';
import { loadOwnTracks } from './own-tracks.ts';

const own = computed(() =>
  collections.tracks.entries.value.map(
    ({ item }): Candidate => ({
      name: item.name,
      get track() {
        return drivableOf(item);
      },
    }),
  ),
);

/** It opens with the rounds that were last built. */
export async function openCupBuilder(app: App): Promise<void> {
  const { race, dialogs, settings } = app;
  race.settleCup();
  const cup = settings.cup.value;
  const start = (rounds: readonly Round[]): void =>
    batch(() => {
      dialogs.close();
      race.newCup(rounds);
    });
  const content = (
    <CupBuilder
      {...{ own, start }}
      first={cup.rounds ?? []}
      players={race.selection.value.players}
      racesRun={racesSoFar(cup).length}
    />
  );
  dialogs.show({ title: 'Build a cup', content, isWide: true });
  await loadOwnTracks(app);
}
