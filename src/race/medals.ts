import { type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import type { MedalTimes } from '../ai/search/medals.ts';
import { changedKeys } from '../sim/tuning.ts';
import type { RaceEvents } from './events.ts';
import type { Session } from './session.ts';
import { whyLapUnranked } from './showing.ts';

/** Best first. */
export const MEDALS = ['top', 'gold', 'silver', 'bronze'] as const;

export type Medal = (typeof MEDALS)[number];

export type { MedalTimes };

export const MEDAL_NAMES: Record<Medal, string> = {
  top: 'Slipline',
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
};

export function medalFor(times: MedalTimes, time: number | undefined): Medal | undefined {
  return MEDALS.find((medal) => time !== undefined && time <= times[medal]);
}

/** The easiest medal that the time has not earned. */
export function nextMedal(times: MedalTimes, time: number | undefined): Medal | undefined {
  return MEDALS.findLast((medal) => time === undefined || time > times[medal]);
}

/** The medals of the time trial in progress. */
export class Medals {
  private readonly known = signal<MedalTimes | undefined>();
  private awardedIn: Session | undefined;

  constructor(
    private readonly session: ReadonlySignal<Session>,
    private readonly events: RaceEvents,
  ) {
    events.listen(({ kind }) => kind === 'decided' && this.award(false));
  }

  /** For the current track and tuning, once the lap search has found them. */
  get times(): ReadonlySignal<MedalTimes | undefined> {
    return this.known;
  }

  /** Whether the race is one that has medals. */
  get areOffered(): boolean {
    const { play, world } = this.session.value;
    return play.hasMedals === true && world.laps === 1;
  }

  setTimes(times: MedalTimes | undefined): void {
    this.known.value = times;
    untracked(() => this.award(true));
  }

  /** The medals for the tuning that the lap was driven under, and its time if that counts. */
  ofLap(): { times: MedalTimes; lapTime: number | undefined } | undefined {
    const { firstTuning, tuning, timings, names } = this.session.value;
    const unranked = whyLapUnranked(this.session.value, 0, 0);
    const times = this.known.value;
    const isRetuned = changedKeys(firstTuning, tuning.value).length > 0;
    if (!times || !this.areOffered || names.length > 1 || isRetuned) return undefined;
    return { times, lapTime: unranked ? undefined : timings[0].lapTimes()[0] };
  }

  private award(isLate: boolean): void {
    const lap = this.ofLap();
    if (!lap || !medalFor(lap.times, lap.lapTime) || this.awardedIn === this.session.value) return;
    this.awardedIn = this.session.value;
    this.events.emit({ kind: 'medal', car: 0, isLate });
  }
}
