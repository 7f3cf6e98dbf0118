import { batch, computed, effect, type Signal, signal } from '@preact/signals-core';
import { tracksOf } from '../formats/built-in-tracks.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { MODES } from '../games/modes.ts';
import type { Course } from '../sim/course.ts';
import { DT } from '../sim/time.ts';
import { changedKeys, type Tuning } from '../sim/tuning.ts';
import type { Scenario, World } from '../sim/world.ts';
import { boardKey, type Records } from './bests.ts';
import { type Challenger, targetOf } from './challenge.ts';
import { Clock } from './clock.ts';
import { Crew } from './crew.ts';
import { CUP_TRACKS, type Order } from './cup.ts';
import { blendFrame } from './frame.ts';
import { GhostRace } from './ghost-race.ts';
import { LapJudge } from './lap-judge.ts';
import { type MedalTimes, medalFor } from './medals.ts';
import type { Replay } from './replay.ts';
import { isRace, type Selection, settled, setupFor } from './selection.ts';
import { type CommandSource, Session } from './session.ts';
import type { Showing } from './showing.ts';
import { standingsOf } from './standings.ts';

/** Why the game is paused: the player asked, is stepping, looked away, or the graphics were lost. */
export type Pause = 'asked' | 'stepping' | 'away' | 'graphics';

/** What the game needs from the page. */
export interface Surroundings {
  /** One for each player that there can be. */
  players: readonly CommandSource[];
  records: Records;
  /** The player's own tuning for each mode, by its id. */
  tunings: Record<string, Signal<Tuning>>;
  showsGhost: Signal<boolean>;
  newSeed(): number;
  /** Milliseconds, by which the tracing of ghosts is kept to a small part of each frame. */
  now?: () => number;
}

/** What is being played, and the drive in progress. The page shows its signals and calls its methods. */
export class Game {
  readonly choice: Signal<Selection>;
  readonly session: Signal<Session>;
  /** While there is one, it is shown in place of the session. */
  readonly replay = signal<Replay | undefined>();
  readonly showing = computed((): Showing => this.replay.value ?? this.session.value);
  readonly pause = signal<Pause | undefined>();
  readonly autopilot = signal(false);
  /** Times full speed. */
  readonly rate = signal(1);
  /** For the current track and tuning, once the lap search has found them. */
  readonly medalTimes = signal<MedalTimes | undefined>();
  /** Someone else's tuning, driven in place of the player's without replacing it. */
  readonly loan = signal<Tuning | undefined>();
  readonly mode = computed(() => this.choice.value.mode);
  readonly track = computed(() => this.choice.value.track);
  readonly tuning = computed(() => this.loan.value ?? this.ownTuning.value);
  readonly challenger = signal<Challenger | undefined>();
  readonly ghostRace: GhostRace;
  /** The finished races of the cup. */
  readonly cupRaces = signal<Order[]>([]);
  /** The drive before this one, so that a restart does not lose it. */
  previous: Session | undefined;
  /** For each course, the last drive left behind that had a finished lap or a result. */
  readonly lastWithResult = new WeakMap<Course, Session>();
  /** One for each player. */
  readonly judges = computed(() => this.createJudges(this.session.value));
  private readonly ownTuning = computed(() => this.around.tunings[this.mode.value.id].value);
  private readonly board = computed(() =>
    this.around.records.board(boardKey({ ...this.choice.value, tuning: this.tuning.value })),
  );
  private stepsAsked = 0;
  /** Since the last frame of driving. A pause counts against a lap only once that lap goes on. */
  private wasInterrupted = false;
  private readonly clock = new Clock();
  private readonly crew: Crew;

  constructor(
    choice: Selection,
    readonly around: Surroundings,
  ) {
    this.ghostRace = new GhostRace(around.now);
    this.crew = new Crew(around.players, this.autopilot);
    this.choice = signal(settled(choice));
    this.session = signal(this.createSession());
    this.tuning.subscribe((tuning) => {
      if (tuning !== this.session.value.world.tuning) this.session.value.retune(tuning);
    });
    effect(() => {
      if (this.pause.value || this.replay.value) this.wasInterrupted = true;
    });
  }

  /** Whether time stands still in what is being shown. */
  get isHalted(): boolean {
    return this.replay.value ? !this.replay.value.isPlaying.value : this.pause.value !== undefined;
  }

  /** Changes what is being played, and starts it. */
  choose(changes: Partial<Selection>): void {
    const before = this.choice.value;
    // A track is for lapping, so choosing one leaves a mode that keeps to its own ground.
    const mode =
      changes.mode ?? (changes.track && !before.mode.lapsAnyTrack ? MODES[0] : before.mode);
    const isNewMode = mode !== before.mode;
    const track = isNewMode ? tracksOf(mode)[0].track : before.track;
    // A cup has its own tracks, so picking one asks for a single race.
    const play = before.play === 'cup' && changes.track ? 'race' : before.play;
    const choice = settled({ ...before, mode, track, play, ...changes });
    batch(() => {
      const isElsewhere = trackContentHash(choice.track) !== trackContentHash(before.track);
      if (isElsewhere || isNewMode) this.dropGhosts();
      if (isRace(choice)) this.challenger.value = this.loan.value = undefined;
      if (!choice.mode.hasRivals) this.autopilot.value = false;
      this.cupRaces.value = [];
      this.choice.value = choice;
      this.restart();
    });
  }

  restart(): void {
    const left = this.session.value;
    if (left.hasStarted) this.previous = left;
    if (left.hasResult) this.lastWithResult.set(left.world.course, left);
    batch(() => {
      this.replay.value = undefined;
      this.session.value = this.createSession();
      this.resume();
    });
  }

  /** In a time trial, the medals for the tuning that it was driven under, and its lap if that counts. */
  trialMedals(): { times: MedalTimes; lapTime: number | undefined } | undefined {
    const { firstTuning, unranked, timings, names, world } = this.session.value;
    const times = this.medalTimes.value;
    const isTrial = this.choice.value.play === 'trial' && world.laps === 1 && names.length === 1;
    if (!times || !isTrial || changedKeys(firstTuning, this.tuning.value).length > 0)
      return undefined;
    return {
      times,
      lapTime: unranked || timings[0].lapsDone === 0 ? undefined : timings[0].lapTime(0),
    };
  }

  get hasWonMedal(): boolean {
    const medals = this.session.value.phase.value === 'decided' && this.trialMedals();
    return !!medals && medalFor(medals.times, medals.lapTime) !== undefined;
  }

  /** The cup's races, with the current one as it stands. */
  cupSoFar(): Order[] {
    const { world } = this.session.value;
    return [...this.cupRaces.value, standingsOf(world).map(({ car }) => car)];
  }

  /** Goes on from a result: to the cup's next race, or to the same again. */
  playOn(): void {
    const races = this.choice.value.play === 'cup' ? this.cupSoFar() : [];
    const track = races.length > 0 && CUP_TRACKS[races.length % CUP_TRACKS.length];
    batch(() => {
      this.cupRaces.value = races.length < CUP_TRACKS.length ? races : [];
      if (track) {
        this.dropGhosts();
        this.choice.value = { ...this.choice.value, track };
      }
      this.restart();
    });
  }

  /** Takes a challenger on, with its own track, tuning and seed. */
  challenge(challenger: Omit<Challenger, 'seed'>, { mode, track, tuning, seed }: Scenario): void {
    batch(() => {
      this.choose({ mode, track, play: 'trial', players: 1 });
      const isOwn = changedKeys(this.ownTuning.value, tuning).length === 0;
      this.loan.value = isOwn ? undefined : tuning;
      this.challenger.value = { ...challenger, seed };
      this.restart();
    });
  }

  endChallenge(): void {
    batch(() => {
      this.dropGhosts();
      this.restart();
    });
  }

  /** Acts from the next tick. */
  tune(changes: Tuning): void {
    if (changedKeys(this.tuning.value, changes).length === 0) return;
    const tuning = { ...this.tuning.value, ...changes };
    if (this.loan.value) this.loan.value = tuning;
    else this.around.tunings[this.mode.value.id].value = tuning;
  }

  /** A result is not paused: it has its own buttons, and nobody is driving. */
  togglePause(): void {
    if (this.pause.value) this.resume();
    else if (this.session.value.phase.value !== 'decided') this.pause.value = 'asked';
  }

  /** Nobody can drive without a picture, so only its return ends that pause. */
  resume(): void {
    if (this.pause.value !== 'graphics') this.pause.value = undefined;
  }

  /** Stops the drive until the player's next driving key. */
  holdOn(): void {
    const phase = this.session.value.phase.value;
    if (phase === 'driving' || phase === 'countdown') this.pause.value ??= 'away';
  }

  /** Pauses, and has the next frame run a single tick. */
  stepOnce(): void {
    if (this.pause.value === 'graphics') return;
    this.pause.value = 'stepping';
    this.stepsAsked++;
  }

  /** Plays `seconds` of real time, and returns the game time that this was. */
  advance(seconds: number, afterTick: (world: World) => void): number {
    if (this.replay.value) return this.replay.value.advance(seconds, afterTick);
    const played = this.drive(seconds, afterTick);
    const own = this.around.showsGhost.value ? this.judges.value[0] : undefined;
    this.ghostRace.update(this.session.value, this.challenger.value, own);
    return played;
  }

  private drive(seconds: number, afterTick: (world: World) => void): number {
    const isStepping = this.pause.value !== undefined;
    if (isStepping && this.stepsAsked === 0) return 0;
    const session = this.session.value;
    if (!this.crew.isReadyFor(session.field)) return 0;
    const ticks = isStepping ? this.stepsAsked : this.clock.advance(seconds, this.rate.value);
    const isAssisted = isStepping || this.autopilot.value || this.rate.value < 1;
    this.stepsAsked = 0;
    if (this.wasInterrupted || this.clock.hasStalled) session.noteBreak();
    this.wasInterrupted = isStepping;
    // The page hears that a drive is decided only once its last lap has been judged.
    batch(() => {
      for (let due = ticks; due > 0; due--) {
        if (!session.step(isAssisted)) continue;
        for (const judge of this.judges.value) judge.afterTick();
        afterTick(session.world);
      }
    });
    blendFrame(session.frame, session.isOver || isStepping ? 1 : this.clock.blend);
    return isStepping ? ticks * DT : seconds * this.rate.value;
  }

  private dropGhosts(): void {
    this.ghostRace.forget();
    this.challenger.value = this.loan.value = undefined;
  }

  private createSession(): Session {
    const choice = this.choice.value;
    const seed = this.challenger.value?.seed ?? this.around.newSeed();
    const scenario = setupFor(choice, this.tuning.value, seed);
    const target = this.challenger.value && targetOf(this.challenger.value);
    // A flying lap needs a lap before it, to get up to speed.
    if (choice.play === 'trial' && target?.kind === 'flying') scenario.laps = 2;
    return new Session(scenario, this.crew.seat(choice, scenario.starts.length, seed));
  }

  private createJudges(session: Session): LapJudge[] {
    const board = session.names.length > 1 ? () => undefined : () => this.board.value;
    return session.watches.map((_, car) => new LapJudge(session, car, this.around.records, board));
  }
}
