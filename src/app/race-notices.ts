import { racesSoFar } from '../race/cup.ts';
import { carsWanted } from '../race/selection.ts';
import type { Parts } from './app.ts';
import { describeLoadFailure } from './load-failure.ts';

/** Tells the player of limits that a race has met, of a cup that waits, and of code that could not be loaded. */
export function reportLimits({
  race,
  settings,
  notices,
}: Parts<'race' | 'settings' | 'notices'>): void {
  race.events.listen(({ kind }) => {
    if (kind === 'recording full')
      notices.warn('The recording is full. You can drive on, unranked; restart to record again.');
  });
  let wasInCup = false;
  race.session.subscribe(({ names, play }) => {
    const round = racesSoFar(settings.cup.value).length;
    if (names.length < carsWanted(race.selection.value))
      notices.tell(`This track has room for only ${names.length} on the grid.`);
    if (round > 0 && play.rounds) notices.flash(`Cup race ${round + 1} of ${play.rounds.length}.`);
    else if (race.refusedCup === race.selection.value)
      notices.flash('Your cup is kept for its own players. Build a cup to start one with these.');
    else if (round > 0 && wasInCup) notices.flash('Your cup is kept. Choose Cup to carry on.');
    wasInCup = play.rounds !== undefined;
  });
  addEventListener('vite:preloadError', ({ payload }) =>
    notices.warn(describeLoadFailure(payload)),
  );
}
