import { computed, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import gamesFile from '../../assets/career/games.json';
import type { MedalTargets } from '../ai/players/medal-targets.ts';
import type { Track } from '../sim/track.ts';
import { changedKeys, isLegal, stockTuning, type Tuning } from '../sim/tuning.ts';
import type { CarModel } from '../sim/world.ts';
import type { RaceEvents } from './events.ts';
import { suitedStock } from './line-up.ts';
import { SHORT_DISTANCE } from './ranking.ts';
import type { Session } from './session.ts';
import { whyLapUnranked } from './showing.ts';

/** Best first. */
export const MEDALS = ['top', 'gold', 'silver', 'bronze'] as const;

export type Medal = (typeof MEDALS)[number];

export type { MedalTargets };

export const MEDAL_NAMES: Record<Medal, string> = {
  top: 'Slipline',
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
};

export function earns(targets: MedalTargets, medal: Medal, result: number | undefined): boolean {
  if (result === undefined) return false;
  return targets.isScore ? result >= targets[medal] : result <= targets[medal];
}

export function medalFor(targets: MedalTargets, result: number | undefined): Medal | undefined {
  return MEDALS.find((medal) => earns(targets, medal, result));
}

/** The easiest medal that the result has not earned. */
export function nextMedal(targets: MedalTargets, result: number | undefined): Medal | undefined {
  return MEDALS.findLast((medal) => !earns(targets, medal, result));
}

/** What medals are set with. All legal setups share a board, and so its medals: stock, on the right tyres. */
export function medalTuning(track: Track, { vehicle, tuning }: CarModel): Tuning {
  const { parameters, chassis } = vehicle;
  if (!chassis || !isLegal(parameters, tuning)) return tuning;
  return suitedStock(vehicle, track);
}

/** By the id of a smaller game, for its own ground and stock tuning. `npm run career` sets them. */
const GAME_TARGETS: Record<string, MedalTargets | undefined> = gamesFile;

/** The medals of the time trial, drift run or smaller game in progress. */
export class Medals {
  /** For the current track and tuning, once the player models have set them. */
  readonly targets = computed(() =>
    this.session.value.world.mode.score ? this.targetsOfGame() : this.known.value,
  );
  private readonly known = signal<MedalTargets | undefined>();
  private awardedIn: Session | undefined;

  constructor(
    private readonly session: ReadonlySignal<Session>,
    private readonly fixture: ReadonlySignal<{ targets?: MedalTargets } | undefined>,
    private readonly events: RaceEvents,
  ) {
    events.listen(({ kind }) => kind === 'decided' && this.award(false));
  }

  /** Whether the race is one that has medals. */
  get areOffered(): boolean {
    const { play, world, names } = this.session.value;
    const { id, ground } = world.mode;
    if (id in GAME_TARGETS) return names.length === 1 && world.course.track === ground?.track;
    return play.hasMedals === true && world.laps === 1;
  }

  /** Whether they are a fixture's own, which no record has earned. */
  get areOfFixture(): boolean {
    return this.fixture.value?.targets !== undefined;
  }

  setTargets(targets: MedalTargets | undefined): void {
    this.known.value = targets;
    untracked(() => this.award(true));
  }

  /** The medals for the tuning that the lap was driven under, and its time or score if that counts. */
  ofLap(): { targets: MedalTargets; result: number | undefined } | undefined {
    const { firstTuning, tuning, timings, drifts, names, world, score } = this.session.value;
    const unranked = whyLapUnranked(this.session.value, 0, 0);
    const targets = this.targets.value;
    const isRetuned = changedKeys(firstTuning, tuning.value).length > 0;
    if (!targets || !this.areOffered || names.length > 1 || isRetuned) return undefined;
    if (unranked && !(unranked === SHORT_DISTANCE && this.areOfFixture))
      return { targets, result: undefined };
    if (world.mode.score) return { targets, result: score };
    const [time] = timings[0].lapTimes();
    return { targets, result: targets.isScore && time !== undefined ? drifts?.[0]?.score : time };
  }

  private targetsOfGame(): MedalTargets | undefined {
    const { world, tuning } = this.session.value;
    const isStock =
      changedKeys(stockTuning(world.vehicles[0].parameters), tuning.value).length === 0;
    if (!isStock || !this.areOffered) return undefined;
    return this.fixture.value?.targets ?? GAME_TARGETS[world.mode.id];
  }

  private award(isLate: boolean): void {
    const lap = this.ofLap();
    if (!lap || !medalFor(lap.targets, lap.result) || this.awardedIn === this.session.value) return;
    this.awardedIn = this.session.value;
    this.events.emit({ kind: 'medal', car: 0, isLate });
  }
}
