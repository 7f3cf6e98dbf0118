// What a result leads on to.

import { BUILT_IN_TRACKS, builtInOf } from '../formats/built-in-tracks.ts';
import { medalFor } from '../race/medals.ts';
import type { RaceControl } from '../race/race-control.ts';
import type { Answer } from '../ui/kit/notices.tsx';
import type { FixtureResult } from '../ui/results/result-card.tsx';
import type { App } from './app.ts';
import type { PageFixture } from './fixtures.ts';

function nextTrack(race: RaceControl): Answer | undefined {
  const { mode, play, track } = race.selection.value;
  const driven = builtInOf(track, BUILT_IN_TRACKS);
  if (!driven || !mode.lapsAnyTrack || play.rounds || race.challenger.value) return undefined;
  const next = BUILT_IN_TRACKS[(BUILT_IN_TRACKS.indexOf(driven) + 1) % BUILT_IN_TRACKS.length];
  return { label: `Next: ${next.name}`, act: () => race.choose({ track: next.track }) };
}

/** A medal, or a race driven to its end. */
function hasSucceeded(race: RaceControl): boolean {
  const { names, players, world } = race.session.value;
  if (names.length > 1) return players.some(({ car }) => world.state.cars[car].finishTime > 0);
  const lap = race.medals.ofLap();
  return lap !== undefined && medalFor(lap.targets, lap.result) !== undefined;
}

/** After a success the way on comes first, and otherwise another go does. */
export function onwardFrom(app: App): FixtureResult {
  const { race } = app;
  const fixture: PageFixture | undefined = race.fixture.value;
  if (fixture) {
    const { next, others = [], ...parts } = fixture.result?.(race.session.value) ?? {};
    const { home } = fixture;
    const hasHome = !home || [next, ...others].some((each) => each?.label === home.label);
    return { ...parts, next, others: hasHome ? others : [...others, home] };
  }
  const startCareer = async (): Promise<void> => (await import('./career.tsx')).startNextEvent(app);
  const onward = app.isFirstLap.value
    ? { label: 'Start the career', act: startCareer }
    : nextTrack(race);
  return hasSucceeded(race) ? { next: onward } : { others: onward && [onward] };
}
