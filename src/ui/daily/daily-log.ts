import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { type Daily, dailyOf } from '../../authoring/daily.ts';
import { dayAt } from '../../formats/calendar-day.ts';
import { driveToJson } from '../../formats/drive-file.ts';
import type { Fixture } from '../../race/fixture.ts';
import type { MedalTargets } from '../../race/medals.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Session } from '../../race/session.ts';
import { whyLapUnranked } from '../../race/showing.ts';
import type { BestTable } from '../../storage/best-table.ts';
import type { DayResult, DayResults } from '../../storage/daily-table.ts';

/** A finished lap of a daily track that counts. */
export interface DailyLap {
  isOnTheDay: boolean;
}

/** Has the player models set a day's medals. */
type SetMedals = (daily: Daily) => Promise<MedalTargets | undefined>;

const ID_PREFIX = 'daily/';

export function fixtureIdOf(day: string): string {
  return ID_PREFIX + day;
}

function dayOf(fixture: Fixture | undefined): string | undefined {
  return fixture?.id.startsWith(ID_PREFIX) ? fixture.id.slice(ID_PREFIX.length) : undefined;
}

/** Watches the races for laps of daily tracks, and keeps each day's best with its medals. */
export class DailyLog {
  readonly results: ReadonlySignal<DayResults>;
  private readonly found = signal<Record<string, MedalTargets | undefined>>({});
  private readonly begunOn = new WeakMap<Session, string>();
  private readonly laps = new WeakMap<Session, DailyLap>();
  /** The days whose results the store has refused. */
  private readonly refused = signal(new Set<string>());
  /** Searches take turns, since the worker runs one at a time. */
  private searching = Promise.resolve();

  constructor(
    private readonly race: RaceControl,
    private readonly table: BestTable<DayResult>,
    private readonly setMedals: SetMedals,
  ) {
    this.results = table.items;
    effect(() => {
      const session = race.session.value;
      if (session.phase.value !== 'waiting' && !this.begunOn.has(session))
        this.begunOn.set(session, dayAt(Date.now()));
    });
    race.events.listen(({ kind }) => kind === 'decided' && untracked(() => this.judge()));
    table.load().then(() => {
      for (const { day, targets } of this.results.value.values())
        if (!targets) this.findTargets(day);
    });
  }

  /** Those that the day was first driven for, or else this release's once they have been found. */
  targetsOf(day: string): MedalTargets | undefined {
    return this.results.value.get(day)?.targets ?? this.found.value[day];
  }

  lapOf(session: Session): DailyLap | undefined {
    return this.laps.get(session);
  }

  isUnsaved(day: string): boolean {
    return this.refused.value.has(day);
  }

  /** Returns the function that withdraws the request, if its turn has not come. */
  findTargets(day: string): () => void {
    let isWanted = true;
    this.searching = this.searching.then(async () => {
      if (!isWanted || this.targetsOf(day)) return;
      const targets = await this.setMedals(dailyOf(day));
      this.found.value = { ...this.found.value, [day]: targets };
      const result = this.results.value.get(day);
      if (result && !result.targets) this.keep({ ...result, targets });
    });
    return () => {
      isWanted = false;
    };
  }

  private judge(): void {
    const { race } = this;
    const [day, session] = [dayOf(race.fixture.value), race.session.value];
    const [time] = session.timings[0].lapTimes();
    if (!day || time === undefined || whyLapUnranked(session, 0, 0)) return;
    const isOnTheDay = this.begunOn.get(session) === day;
    const score = session.drifts?.[0]?.score;
    const targets = this.targetsOf(day) ?? race.medals.targets.value;
    this.laps.set(session, { isOnTheDay });
    this.keep({
      day,
      value: score ?? time,
      isScore: score !== undefined,
      isOnTheDay,
      targets,
      drive: driveToJson(session.drive()),
    });
    if (!targets) this.findTargets(day);
  }

  private async keep(result: DayResult): Promise<void> {
    await this.table.offer(result);
    this.refused.value = new Set(this.table.unsaved.keys());
  }
}
