import type { ReadonlySignal } from '@preact/signals-core';
import type { RaceEvent } from '../race/events.ts';
import type { Showing } from '../race/showing.ts';
import type { World } from '../sim/world.ts';
import { CueCaller } from './cue-caller.ts';
import { CuePlayer } from './cue-player.ts';
import { CUES } from './cues.ts';
import { engine } from './engine.ts';
import { Listener } from './listener.ts';
import { Mixer } from './mixer.ts';
import { Traffic } from './traffic.ts';
import type { Voice } from './voice.ts';

/** Seconds between updates of the steady sounds: every other frame at 60 Hz. */
const UPDATE_INTERVAL = 0.028;

/** All that is heard of a game, on a live or an offline context. It only reads the game. */
export class Soundscape {
  private readonly listener = new Listener();
  private readonly mixer: Mixer;
  private readonly cues: CuePlayer;
  private readonly samples: CuePlayer;
  private readonly caller: CueCaller;
  private voice: Voice = engine;
  /** There is none while no go is under way. */
  private traffic: Traffic | undefined;
  private isSilent = true;
  private nextUpdate = 0;
  /** The last race whose end has been heard. */
  private ended: Showing | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly showing: ReadonlySignal<Showing>,
  ) {
    this.mixer = new Mixer(context);
    this.cues = new CuePlayer(this.mixer.input);
    this.samples = new CuePlayer(this.mixer.direct);
    this.caller = new CueCaller(this.listener, this.cues);
    if (showing.peek().phase.peek() === 'decided') this.ended = showing.peek();
  }

  /** Call it whenever its arguments or the signals of what is shown change. True if anything can be heard. */
  adjust(volume: number, isCut: boolean, voice: Voice = engine, isNorthUp = false): boolean {
    const { phase, followed } = this.showing.value;
    this.mixer.set(volume, isCut);
    this.isSilent = isCut || volume === 0;
    this.voice = voice;
    this.listener.cars = followed.value;
    this.listener.isNorthUp = isNorthUp;

    const isHeard = (phase.value === 'countdown' || phase.value === 'driving') && !this.isSilent;
    const fits =
      this.traffic?.voice === this.voice && this.traffic.seats === this.listener.cars.length;
    if (!isHeard || !fits) {
      this.traffic?.close();
      this.traffic = isHeard ? new Traffic(this.mixer.input, this.voice, this.listener) : undefined;
    }
    return isHeard;
  }

  /** False if it is silent. */
  hear(event: RaceEvent): boolean {
    if (!this.isSilent) this.caller.hear(event);
    return !this.isSilent;
  }

  afterTick(world: World): void {
    const showing = this.showing.value;
    if (showing === this.ended) return;
    if (showing.phase.value === 'decided') this.ended = showing;
    if (!this.isSilent) this.caller.afterTick(world, this.pitch, this.voice);
  }

  afterFrame(): void {
    const now = this.context.currentTime;
    if (!this.traffic || now < this.nextUpdate) return;
    this.nextUpdate = now + UPDATE_INTERVAL;
    // A replay lingers on its last picture, where the cars stand still and the last cue rings out.
    const { frame, world, review } = this.showing.value;
    if (world.state.tick === review?.result.ticks) this.traffic.fade();
    else this.traffic.follow(frame, this.pitch);
  }

  /** A chime by which to judge the volume. It is heard even in a pause. */
  playSample(): void {
    this.samples.play(CUES.gate);
  }

  /** Slow motion lowers the pitch, but far less than a tape would, which would leave only a rumble. */
  private get pitch(): number {
    return this.showing.value.rate.value ** 0.3;
  }
}
