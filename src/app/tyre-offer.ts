import { batch, computed, effect } from '@preact/signals-core';
import { vehicleOf } from '../race/line-up.ts';
import type { Vehicle } from '../sim/mode.ts';
import { TYRES } from '../sim/two-axle/chassis.ts';
import { areTyresWrong, bestTyres } from '../track/tyre-choice.ts';
import type { Parts } from './app.ts';

/** While a player's tyres are badly wrong for the track, offers the right ones until a lap is done. */
export function offerTyres({ race, notices }: Parts<'race' | 'notices'>): void {
  const { garage } = race;
  const wronglyShod = computed((): Vehicle[] => {
    const selection = race.selection.value;
    // A challenge is driven in the setup that came with it.
    if (race.challenger.value) return [];
    return Array.from({ length: selection.players }, (_, seat) =>
      vehicleOf(selection, seat),
    ).filter(
      (vehicle) => vehicle.chassis && areTyresWrong(selection.track, garage.own(vehicle).tyres),
    );
  });
  const fitted = computed(() => wronglyShod.value[0] && garage.own(wronglyShod.value[0]).tyres);
  effect(() => {
    if (fitted.value === undefined) return undefined;
    const tyres = bestTyres(race.track.value);
    const fit = (): void =>
      batch(() => {
        for (const vehicle of wronglyShod.value) garage.tuneOwn(vehicle, { tyres });
        // Tyres changed on the way would unrank the drive.
        if (race.session.value.phase.value !== 'decided') race.restart();
      });
    const notice = notices.hold(`${TYRES[fitted.value].name} tyres are slow on this track.`, {
      label: `Fit ${TYRES[tyres].name.toLowerCase()} tyres`,
      act: fit,
    });
    const stop = race.events.listen(({ kind }) => kind === 'lap' && notices.dismiss(notice));
    return () => {
      stop();
      notices.dismiss(notice);
    };
  });
}
