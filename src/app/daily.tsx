import { dailyOf } from '../authoring/daily.ts';
import { dayAt } from '../authoring/daily-dates.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { PLAYS } from '../race/plays.ts';
import type { App } from './app.ts';
import type { PageFixture } from './fixtures.ts';

export function openDaily(app: App, query?: URLSearchParams): void {
  driveDay(app, query?.get('day') ?? dayAt(Date.now()));
}

export function driveDay({ race }: App, day: string, changes?: Partial<PageFixture>): void {
  const { track, vehicle, goal, kind } = dailyOf(day);
  race.enter({
    id: `daily/${day}`,
    title: `Daily track, ${day}`,
    brief: kind,
    address: { play: 'daily', day },
    selection: { mode: grip, vehicle, track, play: goal === 'drift' ? PLAYS.drift : PLAYS.trial },
    ...changes,
  });
}
