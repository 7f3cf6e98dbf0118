import { type Knob, Patch } from './patch.ts';

/** Takes back the gain that the compressor adds by itself, and leaves room for its overshoot. */
const TRIM = 0.8;
const CUT_LAG = 0.015;

/** The way out to the speakers: a cut for pauses, a limiter for pile-ups, and the volume. */
export class Mixer {
  /** For the sounds of the game. */
  readonly input: AudioNode;
  /** For what is heard even in a pause. */
  readonly direct: AudioNode;
  private readonly cut: Knob;
  private readonly volume: Knob;

  constructor(context: BaseAudioContext) {
    const patch = new Patch(context);
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -12;
    limiter.knee.value = 6;
    limiter.ratio.value = 16;
    limiter.attack.value = 0.001;
    limiter.release.value = 0.2;
    // No speaker plays what this removes, but it would use up headroom.
    this.input = patch.filter('highpass', 35);
    this.direct = limiter;
    this.cut = patch.fader(this.input, limiter, CUT_LAG);
    this.volume = patch.fader(limiter, context.destination, CUT_LAG);
  }

  /** `volume` is from 0 to 1; squaring it makes equal steps sound about equal. */
  set(volume: number, isCut: boolean): void {
    this.volume.turn(TRIM * volume * volume);
    this.cut.turn(isCut ? 0 : 1);
  }
}
