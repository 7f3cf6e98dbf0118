import { MEDAL_NAMES, nextMedal } from '../race/medals.ts';
import type { Briefing } from '../ui/hud/widget.ts';
import { formatTarget } from '../ui/kit/format.ts';
import type { Parts } from './app.ts';

/** Of a fixture, or of the first lap. */
export function briefingOf({
  race,
  isFirstLap,
}: Parts<'race' | 'isFirstLap'>): Briefing | undefined {
  if (!isFirstLap.value) return race.fixture.value;
  const targets = race.medals.targets.value;
  const best = race.session.value.bestOf(0, 'standing');
  const medal = targets && nextMedal(targets, best?.value);
  const aim = medal ? ` ${MEDAL_NAMES[medal]} takes ${formatTarget(targets, medal)} seconds.` : '';
  // The ghost runs only against Classic.
  const title = race.vehicle.value.chassis ? 'Beat the clock' : 'Chase the ghost';
  return { title, brief: `One lap, through the yellow gates.${aim}` };
}
