import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { ComponentChild } from 'preact';
import type { RaceControl } from '../race/race-control.ts';
import type { Replay } from '../race/replay.ts';
import type { Session } from '../race/session.ts';
import type { Showing } from '../race/showing.ts';
import type { World } from '../sim/world.ts';

/** The player asked, is stepping, or looked away. A race that cannot be paused goes on under the card. */
export type Pause = 'asked' | 'stepping' | 'away';

/** A screen that takes the race's place. Its code is fetched on demand, so it brings its own content. */
export type Visit = { content: ComponentChild; onLeave?(): void } & (
  | { name: 'replay'; replay: Replay }
  /** The draft has an id once it has been saved. */
  | { name: 'editor'; id: ReadonlySignal<string | undefined> }
);

export type Screen =
  { name: 'race' | 'result' | 'no graphics' } | { name: 'pause'; reason: Pause } | Visit;

/** Which screen is up, and who has the keys. Each new race comes back to the car. */
export class Screens {
  readonly current = computed((): Screen => {
    const visit = this.ofThisRace(this.visit);
    const reason = this.ofThisRace(this.pause);
    if (!this.hasGraphics.value && visit?.name !== 'editor') return { name: 'no graphics' };
    if (visit) return visit;
    if (this.race.session.value.phase.value === 'decided') return { name: 'result' };
    return reason ? { name: 'pause', reason } : { name: 'race' };
  });
  readonly name = computed(() => this.current.value.name);
  readonly keysGoTo = computed(() => {
    if (this.isDialogOpen.value) return 'dialog';
    if (this.isMenuOpen.value) return 'menu';
    const name = this.name.value;
    return name === 'editor' || name === 'replay' ? name : 'car';
  });
  readonly replay = computed(() => {
    const visit = this.ofThisRace(this.visit);
    return visit?.name === 'replay' ? visit.replay : undefined;
  });
  readonly showing = computed((): Showing => this.replay.value ?? this.race.session.value);
  /** Whether time stands still in what is being shown. */
  readonly isHalted = computed(() => {
    const screen = this.current.value;
    if (screen.name === 'replay') return !screen.replay.isPlaying.value;
    if (!this.race.session.value.canPause) return screen.name === 'editor';
    return screen.name !== 'race' && screen.name !== 'result';
  });
  readonly hasGraphics = signal(true);
  readonly isMenuOpen = signal(false);
  private readonly visit = signal<[Session, Visit] | undefined>();
  private readonly pause = signal<[Session, Pause] | undefined>();
  private stepsAsked = 0;

  constructor(
    private readonly race: RaceControl,
    private readonly isDialogOpen: ReadonlySignal<boolean>,
  ) {
    effect(() => {
      if (isDialogOpen.value) this.hold();
    });
    effect(() => {
      if (this.name.value !== 'race') race.session.value.interrupt();
    });
  }

  open(visit: Visit): void {
    this.hold();
    this.visit.value = [this.race.session.value, visit];
  }

  /** One step back towards the car. */
  back(): void {
    const visit = this.ofThisRace(this.visit);
    batch(() => {
      if (visit) this.visit.value = undefined;
      else this.resume();
      visit?.onLeave?.();
    });
  }

  /** A result is not paused: it has its own buttons, and nobody is driving. */
  togglePause(): void {
    const screen = this.current.value;
    if (screen.name === 'replay') screen.replay.togglePlaying();
    if (screen.name === 'pause') this.resume();
    if (screen.name === 'race') this.pauseFor('asked');
  }

  resume(): void {
    this.pause.value = undefined;
  }

  /** Stops a race that is under way until the player's next driving key. */
  hold(): void {
    const { phase, canPause } = this.race.session.value;
    if (canPause && phase.value !== 'waiting' && !this.ofThisRace(this.pause))
      this.pauseFor('away');
  }

  /** Pauses, and has the next frame run a single tick. */
  stepOnce(): void {
    if (this.name.value !== 'race' && this.name.value !== 'pause') return;
    this.pauseFor('stepping');
    this.stepsAsked++;
  }

  /** Plays `seconds` of real time of whatever is up, and returns the game time that this was. */
  advance(seconds: number, afterTick: (world: World) => void): number {
    const { race, stepsAsked } = this;
    const screen = this.current.value;
    if (screen.name === 'replay') {
      this.advanceUnseen(seconds);
      return screen.replay.advance(seconds, afterTick);
    }
    let played = 0;
    if (race.isReady()) {
      this.stepsAsked = 0;
      if (!this.isHalted.value) played = race.session.value.advance(seconds, afterTick);
      else if (stepsAsked > 0) played = race.session.value.stepBy(stepsAsked, afterTick);
    }
    race.moveGhost();
    return played;
  }

  /** A race that cannot be paused goes on while it is not drawn. */
  advanceUnseen(seconds: number): void {
    const session = this.race.session.value;
    if (!session.canPause) session.advance(seconds, () => {});
  }

  private pauseFor(reason: Pause): void {
    this.pause.value = [this.race.session.value, reason];
  }

  private ofThisRace<T>({ value }: ReadonlySignal<[Session, T] | undefined>): T | undefined {
    return value?.[0] === this.race.session.value ? value[1] : undefined;
  }
}
