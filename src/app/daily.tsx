// The daily track: its home screen, and each day as a fixture.

import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { dayChallenge } from '../authoring/challenges.ts';
import { type Daily, dailyOf } from '../authoring/daily.ts';
import { dayFault } from '../formats/calendar-day.ts';
import { shorten } from '../formats/schema.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { type MedalTargets, medalTuning } from '../race/medals.ts';
import { PLAYS } from '../race/plays.ts';
import type { Session } from '../race/session.ts';
import { PAINTS } from '../render/paints.ts';
import { stockTuning } from '../sim/tuning.ts';
import { boardOf } from '../storage/challenge-store.ts';
import { dailyTable, medalOfDay } from '../storage/daily-table.ts';
import { bestTyres } from '../track/tyre-choice.ts';
import { ShortLeaderboard } from '../ui/challenges/leaderboard.tsx';
import { DailyHome } from '../ui/daily/daily-home.tsx';
import { DailyLog, fixtureIdOf } from '../ui/daily/daily-log.ts';
import { DayOutcome } from '../ui/daily/day-outcome.tsx';
import { formatDay, longDay } from '../ui/daily/words.ts';
import { Button } from '../ui/kit/controls.tsx';
import { vouchFor } from '../ui/kit/track-identity.tsx';
import type { FixtureResult } from '../ui/results/result-card.tsx';
import { Searcher } from '../ui/search/searcher.ts';
import type { App } from './app.ts';
import { showBoard } from './challenge-board.tsx';
import { answering, BoardResult, loadBoards, today } from './challenge-play.tsx';
import type { PageFixture } from './fixtures.ts';

let log: DailyLog | undefined;

/** With a query, drives the day that it names, or today. Without, shows the home screen. */
export async function openDaily(app: App, query?: URLSearchParams): Promise<void> {
  const day = query?.get('day') ?? today();
  const fault = dayFault(day);
  if (query && !fault && day <= today()) return driveDay(app, day);
  await Promise.all([dailyTable.load(), loadBoards(app)]);
  // A day that has been driven stays open, though the clock be set back.
  if (query && dailyTable.items.value.has(day)) return driveDay(app, day);
  showHome(app);
  if (fault) app.notices.warn(`"${shorten(day)}" is not a date: ${fault}.`);
  else if (query) app.notices.warn(`The track of ${longDay(day)} opens on that day, by UTC.`);
}

function logOf(app: App): DailyLog {
  log ??= new DailyLog(app.race, dailyTable, (daily) => setMedals(app, daily));
  return log;
}

function setMedals(app: App, { track, vehicle, goal }: Daily): Promise<MedalTargets | undefined> {
  const tuning = medalTuning(track, { vehicle, tuning: stockTuning(vehicle.parameters) });
  return new Promise((resolve) => {
    const done = (targets?: MedalTargets): void => {
      searcher.close();
      resolve(targets);
    };
    const searcher = new Searcher((message) => {
      app.notices.warn(message);
      done();
    });
    searcher.run('medals', track, [vehicle, tuning, goal], { done });
  });
}

function showHome(app: App, day?: string): void {
  const content = (
    <DailyHome
      log={logOf(app)}
      paint={PAINTS[app.settings.paints[0].value]}
      day={day === today() ? undefined : day}
      drive={(chosen) => driveDay(app, chosen)}
      friends={(chosen) => <Friends app={app} day={chosen} />}
    />
  );
  app.dialogs.show({ title: 'Daily track', content, isWide: true });
}

function showLeaderboard(app: App, day: string): void {
  showBoard(app, dayChallenge(day), () => driveDay(app, day));
}

/** The player's place among friends, once there are any, and the way to the whole board. */
function Friends({ app, day }: { app: App; day: string }): JSX.Element {
  const board = boardOf(dayChallenge(day));
  return (
    <>
      {board.entries.length > 1 && (
        <ShortLeaderboard board={board} ownName={app.settings.playerName.value} />
      )}
      <Button onClick={() => showLeaderboard(app, day)}>Leaderboard</Button>
    </>
  );
}

function driveDay(app: App, day: string): void {
  const { track, vehicle, goal, kind } = dailyOf(day);
  const log = logOf(app);
  const task = goal === 'drift' ? 'slide for points' : 'against the clock';
  const fixture: PageFixture = {
    ...answering(app, dayChallenge(day)),
    id: fixtureIdOf(day),
    title: `${track.name}, ${formatDay(day, { day: 'numeric', month: 'short' })}`,
    brief: `Daily track. ${kind}: ${task}.`,
    // Today's has no date, so that a bookmark or the next visit brings the next day's.
    address: day === today() ? { play: 'daily' } : { play: 'daily', day },
    selection: { mode: grip, vehicle, track, play: goal === 'drift' ? PLAYS.drift : PLAYS.trial },
    startsWith: vehicle.chassis && { tyres: bestTyres(track) },
    get targets() {
      return log.targetsOf(day);
    },
    home: { label: 'Calendar', act: () => showHome(app, day) },
    result: (session) => resultOf(app, day, session),
  };
  vouchFor(track);
  batch(() => {
    app.dialogs.close();
    app.race.enter(fixture);
  });
}

/** It leads on to today's track if that is still to do, and to the calendar once this one has given gold. */
function resultOf(app: App, day: string, session: Session): FixtureResult {
  const log = logOf(app);
  const results = log.results.value;
  const medal = medalOfDay(results.get(day));
  const next =
    day !== today() && !results.get(today())?.isOnTheDay
      ? { label: "Today's track", act: () => driveDay(app, today()) }
      : medal === 'gold' || medal === 'top'
        ? { label: 'Another day', act: () => showHome(app, day) }
        : undefined;
  const content = (
    <>
      <DayOutcome log={log} day={day} lap={log.lapOf(session)} />
      <BoardResult app={app} challenge={dayChallenge(day)} session={session} />
    </>
  );
  return {
    content,
    next,
    others: [{ label: 'Leaderboard', act: () => showLeaderboard(app, day) }],
  };
}
