import { batch, computed, effect } from '@preact/signals-core';
import { vehicleOf } from '../race/line-up.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { TYRES } from '../sim/two-axle/chassis.ts';
import { areTyresWrong, bestTyres } from '../track/tyre-choice.ts';
import type { Notice } from '../ui/kit/notices.tsx';
import type { Parts } from './app.ts';

/**
 * While a player's tyres are badly wrong for the track, offers the right ones at each start, up to the
 * first gate. An offer that is dismissed is not made again.
 */
export function offerTyres({ race, notices }: Parts<'race' | 'notices'>): void {
  const { garage } = race;
  const wronglyShod = computed((): Vehicle[] => {
    const selection = race.selection.value;
    // A challenge or a fixture is driven in the setup that came with it.
    if (race.challenger.value || garage.isBorrowed.value || garage.freedom.value === 'none')
      return [];
    return Array.from({ length: selection.players }, (_, seat) =>
      vehicleOf(selection, seat),
    ).filter(
      (vehicle) => vehicle.chassis && areTyresWrong(selection.track, garage.own(vehicle).tyres),
    );
  });
  const fitted = computed(() => wronglyShod.value[0] && garage.own(wronglyShod.value[0]).tyres);
  let declined: { track: Track; fitted: number } | undefined;
  effect(() => {
    const [track, session] = [race.track.value, race.session.value];
    if (fitted.value === undefined) return undefined;
    if (declined?.track === track && declined.fitted === fitted.value) return undefined;
    const offer = { track, fitted: fitted.value };
    const tyres = bestTyres(track);
    const fit = (): void =>
      batch(() => {
        for (const vehicle of wronglyShod.value) garage.tuneOwn(vehicle, { tyres });
        // Tyres changed on the way would unrank the drive.
        if (session.phase.value !== 'decided') race.restart();
      });
    let notice: Notice | undefined = notices.hold(
      `${TYRES[offer.fitted].name} tyres are slow on this track.`,
      { label: `Fit ${TYRES[tyres].name.toLowerCase()} tyres`, act: fit },
    );
    const withdraw = (): void => {
      if (notice && !notices.shown.peek().includes(notice)) declined = offer;
      notices.dismiss(notice);
      notice = undefined;
    };
    const stop = race.events.listen(
      (event) => event.kind === 'gate' && event.car === 0 && withdraw(),
    );
    return () => {
      stop();
      withdraw();
    };
  });
}
