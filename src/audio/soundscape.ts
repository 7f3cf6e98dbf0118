import type { Game } from '../race/game.ts';
import type { World } from '../sim/world.ts';
import { CueCaller } from './cue-caller.ts';
import { CuePlayer } from './cue-player.ts';
import { Ears } from './ears.ts';
import { Mixer } from './mixer.ts';
import { Traffic } from './traffic.ts';
import { VOICES, type VoiceName } from './voices/index.ts';
import type { Voice } from './voices/voice.ts';

/** Seconds between updates of the steady sounds: every other frame at 60 Hz. */
const UPDATE_INTERVAL = 0.028;

/** All that is heard of a game, on a live or an offline context. It only reads the game. */
export class Soundscape {
  private readonly ears = new Ears();
  private readonly mixer: Mixer;
  private readonly cues: CuePlayer;
  private readonly samples: CuePlayer;
  private readonly caller: CueCaller;
  private voice: Voice = VOICES.engine;
  /** There is none while no go is under way. */
  private traffic: Traffic | undefined;
  private isSilent = true;
  private nextUpdate = 0;
  /** The last session whose result has been heard. */
  private ended: unknown;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly game: Game,
  ) {
    this.mixer = new Mixer(context);
    this.cues = new CuePlayer(this.mixer.input);
    this.samples = new CuePlayer(this.mixer.direct);
    this.caller = new CueCaller(game, this.ears, this.cues);
    if (game.session.peek().phase.peek() === 'decided') this.ended = game.session.peek();
  }

  /** Call it whenever its arguments or the game's signals change. True if anything can be heard. */
  adjust(volume: number, isAway: boolean, voice: VoiceName = 'engine', isNorthUp = false): boolean {
    const replay = this.game.replay.value;
    const { watches, phase } = this.game.session.value;
    const { isHalted } = this.game;
    const isCut = isAway || isHalted;
    const isUnderWay = replay || phase.value === 'countdown' || phase.value === 'driving';
    this.mixer.set(volume, isCut);
    this.isSilent = isCut || volume === 0;
    this.voice = VOICES[voice];
    this.ears.cars = replay ? [replay.car.value] : watches.map((_, car) => car);
    this.ears.isNorthUp = isNorthUp;

    const isHeard = Boolean(isUnderWay) && !this.isSilent;
    const fits = this.traffic?.voice === this.voice && this.traffic.seats === this.ears.cars.length;
    if (!isHeard || !fits) {
      this.traffic?.close();
      this.traffic = isHeard ? new Traffic(this.mixer.input, this.voice, this.ears) : undefined;
    }
    return isHeard;
  }

  afterTick(world: World): void {
    const session = this.game.replay.value ? undefined : this.game.session.value;
    if (session && session === this.ended) return;
    const isDecided = session?.phase.value === 'decided';
    if (isDecided) this.ended = session;
    if (this.isSilent) return;
    this.caller.afterTick(world, this.pitch);
    if (isDecided) this.caller.reward();
    const stepPitch = this.voice.stepPitch?.(world, world.state.cars[this.ears.cars[0]]);
    if (stepPitch) this.cues.play('step', 1, 0, stepPitch);
  }

  afterFrame(): void {
    if (!this.traffic) return;
    this.caller.countDown();
    const now = this.context.currentTime;
    if (now < this.nextUpdate) return;
    this.nextUpdate = now + UPDATE_INTERVAL;
    // A replay lingers on its last picture, where the cars stand still and the last cue rings out.
    const replay = this.game.replay.value;
    if (replay && replay.world.state.tick >= replay.ticks) this.traffic.fade();
    else this.traffic.follow(this.game.showing.value.frame, this.pitch);
  }

  /** The medal times may be found only after the lap has ended. True if that has just been heard. */
  playLateMedal(): boolean {
    if (!this.caller.takeMedal() || this.isSilent) return false;
    this.cues.play('medal');
    return true;
  }

  /** A chime by which to judge the volume. It is heard even in a pause. */
  playSample(): void {
    this.samples.play('gate');
  }

  /** Slow motion lowers the pitch, but far less than a tape would, which would leave only a rumble. */
  private get pitch(): number {
    return (this.game.replay.value?.speed.value ?? this.game.rate.value) ** 0.3;
  }
}
