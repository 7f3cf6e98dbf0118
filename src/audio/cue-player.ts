import type { Cue, Layer } from './cues.ts';
import { Patch } from './patch.ts';

/** Cues at once. The last few places are kept for signals. */
const MOST_CUES = 10;
const MOST_NOISES = 6;
/** Seconds. Starting a little ahead keeps the audio thread from cutting into the attack. */
const LEAD = 0.01;
const ATTACK = 0.004;
const GAP = 0.05;
/** Times as loud as the last that a cue must be to sound within its gap. */
const LOUDER = 1.5;
const FAINTEST = 0.02;
/** The share of its level that a layer has left when it is stopped. */
const TAIL = 0.002;

/** Plays short sounds, and drops those that would only add to a din. */
export class CuePlayer {
  private readonly endTimes = new Float64Array(MOST_CUES);
  private readonly latest = new Map<Cue, { time: number; level: number }>();

  constructor(private readonly output: AudioNode) {}

  /** `level` is from 0 to 1, and `delay` is in seconds. */
  play(cue: Cue, level = 1, pan = 0, pitch = 1, delay = 0): void {
    const { context } = this.output;
    const time = context.currentTime + LEAD + delay;
    const last = this.latest.get(cue);
    const isRepeat = last && time < last.time + (cue.gap ?? GAP) && level < LOUDER * last.level;
    if (level < FAINTEST || isRepeat) return;
    const slot = this.freeSlot(cue.isSignal ? MOST_CUES : MOST_NOISES);
    if (slot < 0) return;
    this.latest.set(cue, { time, level });

    const panner = context.createStereoPanner();
    panner.pan.value = pan;
    panner.connect(this.output);
    const patch = new Patch(context, time);
    let end = time;
    for (const layer of cue.layers) {
      const start = time + (layer.delay ?? 0);
      sound(patch, layer, start, level, cue.isSignal ? 1 : pitch).connect(panner);
      end = Math.max(end, start + layer.length);
    }
    patch.stop(end, panner);
    this.endTimes[slot] = end;
  }

  private freeSlot(slots: number): number {
    let slot = slots - 1;
    while (slot >= 0 && this.endTimes[slot] > this.output.context.currentTime) slot--;
    return slot;
  }
}

function sound(patch: Patch, layer: Layer, start: number, level: number, pitch: number): AudioNode {
  const { timbre, length, endHertz, attack = ATTACK } = layer;
  const hertz = layer.hertz * pitch;
  const source =
    timbre === 'noise' ? patch.filter('bandpass', hertz, 1.2) : patch.tone(timbre, hertz);
  if (timbre === 'noise') patch.noise().connect(patch.filter('lowpass', 5000)).connect(source);
  if (endHertz) {
    source.frequency.setValueAtTime(hertz, start);
    source.frequency.exponentialRampToValueAtTime(endHertz * pitch, start + length);
  }
  const envelope = patch.gain();
  const peak = layer.level * level;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(peak, start + attack);
  envelope.gain.exponentialRampToValueAtTime(peak * TAIL, start + length);
  envelope.gain.setValueAtTime(0, start + length);
  return source.connect(envelope);
}
