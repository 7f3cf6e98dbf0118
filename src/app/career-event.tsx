// One event of the career in the page: its fixture, and where its result leads.

import { effect, signal } from '@preact/signals';
import type { Drive } from '../formats/drive.ts';
import { fixtureOf } from '../race/career/event-fixture.ts';
import type { CareerEvent } from '../race/career/series.ts';
import { nextEvent } from '../race/career/unlocks.ts';
import type { Session } from '../race/session.ts';
import { awards } from '../storage/awards.ts';
import { careerCups } from '../storage/career-cups.ts';
import { type Go, recordGo } from '../storage/career-progress.ts';
import { EventResult } from '../ui/career/event-result.tsx';
import type { Answer } from '../ui/kit/notices.tsx';
import { vouchFor } from '../ui/kit/track-identity.tsx';
import type { FixtureResult } from '../ui/results/result-card.tsx';
import type { Parts } from './app.ts';
import type { PageFixture } from './fixtures.ts';

type Racing = Parts<'race' | 'dialogs' | 'notices'>;

/** None unless it is a cup that has been begun. */
export function racesSoFar({ id, rounds }: CareerEvent): readonly Drive[] {
  return careerCups.items.value.get(id)?.drives.slice(0, rounds.length - 1) ?? [];
}

function finishGo(event: CareerEvent, before: readonly Drive[], session: Session): Go {
  const isCup = event.rounds.length > 1;
  // Rivals' points must not depend on when the player moves on.
  if (isCup) session.finish();
  const drives = [...before, session.drive()];
  const go = recordGo(awards.career, event, drives);
  if (!isCup || go.refused) return go;
  if (go.result === undefined) careerCups.offer({ id: event.id, drives });
  else careerCups.remove(event.id);
  return go;
}

/** A medal leads on to the next event. Without one, another go comes first. */
function waysOn(app: Racing, event: CareerEvent, go: Go, home: Answer): FixtureResult {
  const to = (label: string, next: CareerEvent, before?: readonly Drive[]): Answer => ({
    label,
    act: () => enterEvent(app, next, home, before),
  });
  const nextRound = go.table && event.rounds[go.drives.length];
  if (nextRound) return { next: to(`Next race: ${nextRound.track.name}`, event, go.drives) };
  const following = nextEvent(go.after, event);
  const onward = following && to(`Next: ${following.title}`, following);
  const anew = go.table && to('Start the cup again', event, []);
  const next = go.medal ? (onward ?? home) : anew;
  return { next, others: [onward, anew].filter((way): way is Answer => !!way && way !== next) };
}

/** Starts an event, or the race of a cup that follows those `before` it. */
export function enterEvent(
  app: Racing,
  event: CareerEvent,
  home: Answer,
  before = racesSoFar(event),
): void {
  const { race, dialogs, notices } = app;
  const latest = signal<{ session: Session; go: Go } | undefined>();
  const fixture: PageFixture = {
    ...fixtureOf(event, before.length),
    home,
    result(session) {
      if (latest.value?.session !== session) return {};
      const { go } = latest.value;
      const content = <EventResult event={event} go={go} hasRow={!race.medals.ofLap()} />;
      return { content, ...waysOn(app, event, go, home) };
    },
  };
  const stopListening = race.events.listen(({ kind }) => {
    if (kind !== 'decided') return;
    const session = race.session.value;
    // The tick that decided it has yet to end.
    queueMicrotask(() => {
      latest.value = { session, go: finishGo(event, before, session) };
    });
  });
  dialogs.close();
  vouchFor(fixture.selection.track);
  race.enter(fixture);
  effect(function () {
    if (race.fixture.value !== fixture) {
      stopListening();
      this.dispose();
    } else if (race.autopilot.value || race.rate.value < 1)
      notices.tell('A drive with the autopilot or in slow motion earns no medal.');
  });
}
