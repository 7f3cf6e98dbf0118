import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { trackContentHash } from '../formats/track-file.ts';
import { hashOf } from '../sim/hash.ts';
import type { Track } from '../sim/track.ts';
import { changedKeys, type Tuning } from '../sim/tuning.ts';
import type { Mode, World } from '../sim/world.ts';
import { Bests } from './bests.ts';
import { Clock } from './clock.ts';
import { blendFrame } from './frame.ts';
import { LapJudge } from './lap-judge.ts';
import { type CommandSource, Session } from './session.ts';

/** Why the game is paused: the player asked, looked away, or the graphics were lost. */
export type Pause = 'asked' | 'away' | 'graphics';

/** What is being played, and the drive in progress. The page shows its signals and calls its methods. */
export class Game {
  readonly track: Signal<Track>;
  readonly tuning: Signal<Tuning>;
  readonly session: Signal<Session>;
  readonly pause = signal<Pause | undefined>();
  readonly judge = computed(() => new LapJudge(this.session.value, 0, () => this.bests.value));
  readonly bests = computed(() => this.bestsFor(this.trackHash.value + hashOf(this.tuning.value)));
  private readonly trackHash = computed(() => trackContentHash(this.track.value));
  private readonly allBests = new Map<string, Bests>();
  private readonly clock = new Clock();

  constructor(
    readonly mode: Mode,
    track: Track,
    tuning: Tuning,
    private readonly player: CommandSource,
  ) {
    this.track = signal(track);
    this.tuning = signal(tuning);
    this.session = signal(this.createSession());
  }

  restart(): void {
    for (const bests of this.allBests.values()) bests.forgetUnranked();
    batch(() => {
      this.session.value = this.createSession();
      this.resume();
    });
  }

  chooseTrack(track: Track): void {
    batch(() => {
      this.track.value = track;
      this.restart();
    });
  }

  /** Acts from the next tick. */
  tune(changes: Tuning): void {
    if (changedKeys(this.tuning.value, changes).length === 0) return;
    const tuning = { ...this.tuning.value, ...changes };
    this.session.value.retune(tuning);
    this.tuning.value = tuning;
  }

  togglePause(): void {
    if (this.pause.value) this.resume();
    else this.pause.value = 'asked';
  }

  /** Nobody can drive without a picture, so only its return ends that pause. */
  resume(): void {
    if (this.pause.value !== 'graphics') this.pause.value = undefined;
  }

  /** Plays `seconds` of real time. */
  advance(seconds: number, afterTick: (world: World) => void): void {
    if (this.pause.value) return;
    const session = this.session.value;
    for (let due = this.clock.advance(seconds); due > 0 && session.step(); due--) {
      this.judge.value.afterTick();
      afterTick(session.world);
    }
    blendFrame(session.frame, this.clock.blend);
  }

  private createSession(): Session {
    const track = this.track.value;
    const setup = {
      mode: this.mode,
      track,
      tuning: this.tuning.value,
      seed: 1,
      laps: 0,
      starts: [track.start],
    };
    return new Session(setup, [this.player]);
  }

  private bestsFor(key: string): Bests {
    const bests = this.allBests.get(key) ?? new Bests();
    this.allBests.set(key, bests);
    return bests;
  }
}
