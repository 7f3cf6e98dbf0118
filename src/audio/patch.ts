const NOISE_SECONDS = 3;
/** A change smaller than this share of the value cannot be heard, and is not sent. */
const NEGLIGIBLE = 0.003;
/** Seconds in which a burst reaches its level. */
const STRIKE = 0.008;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();
const waves = new WeakMap<BaseAudioContext, Map<readonly number[], PeriodicWave>>();

/** The same white noise on every visit, so that renders can be compared. */
function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0, bits = 1; i < samples.length; i++) {
    bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
    samples[i] = bits / 2 ** 31;
  }
  noises.set(context, buffer);
  return buffer;
}

/** A wave takes the browser a millisecond or so to make, so each is made once. */
function waveFor(context: BaseAudioContext, harmonics: readonly number[]): PeriodicWave {
  const known = waves.get(context) ?? new Map<readonly number[], PeriodicWave>();
  // Scattered phases spread each cycle's energy out; aligned ones buzz like a sawtooth.
  const part = (turn: (angle: number) => number): Float32Array =>
    Float32Array.from([0, ...harmonics], (strength, n) => strength * turn(0.37 * n * n));
  const wave = known.get(harmonics) ?? context.createPeriodicWave(part(Math.cos), part(Math.sin));
  waves.set(context, known.set(harmonics, wave));
  return wave;
}

/** A parameter that glides to each new value, since a jump would click. */
export class Knob {
  private target: number;

  /** `lag` is the glide's time constant in seconds. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly parameter: AudioParam,
    private readonly lag: number,
  ) {
    this.target = parameter.value;
  }

  turn(value: number, lag = this.lag): void {
    if (Math.abs(value - this.target) <= NEGLIGIBLE * Math.abs(value)) return;
    this.target = value;
    this.parameter.setTargetAtTime(value, this.context.currentTime, lag);
  }
}

/** Makes the nodes of one sound, and stops its sources together. */
export class Patch {
  private readonly sources: AudioScheduledSourceNode[] = [];

  constructor(
    readonly context: BaseAudioContext,
    private readonly startTime = context.currentTime,
  ) {}

  /** `shape` is a named wave, or the strength of each harmonic from the first. */
  tone(shape: OscillatorType | readonly number[], hertz: number): OscillatorNode {
    const node = this.context.createOscillator();
    if (typeof shape === 'string') node.type = shape;
    else node.setPeriodicWave(waveFor(this.context, shape));
    node.frequency.value = hertz;
    node.frequency.automationRate = node.detune.automationRate = 'k-rate';
    node.start(this.startTime);
    this.sources.push(node);
    return node;
  }

  /** At a `rate` far below 1 it is a slow wander, for unsettling other parameters. */
  noise(rate = 1): AudioBufferSourceNode {
    const node = this.context.createBufferSource();
    node.buffer = noiseFor(this.context);
    node.loop = true;
    node.playbackRate.value = rate;
    // Two noises that began at the same sample would colour each other.
    const offset = (this.startTime * 7.3 + this.sources.length * 0.61) % NOISE_SECONDS;
    node.start(this.startTime, offset);
    this.sources.push(node);
    return node;
  }

  /** Noise that changes course about `hertz` times a second, by up to `depth` either way. */
  wander(hertz: number, depth: number): GainNode {
    return this.noise(hertz / this.context.sampleRate).connect(this.gain(depth)) as GainNode;
  }

  filter(type: BiquadFilterType, hertz: number, sharpness = 0.7): BiquadFilterNode {
    const node = this.context.createBiquadFilter();
    node.type = type;
    node.frequency.value = hertz;
    // Working a moving filter out afresh for every sample would be most of the audio thread's load.
    node.frequency.automationRate = 'k-rate';
    node.Q.value = sharpness;
    return node;
  }

  gain(level = 0): GainNode {
    const node = this.context.createGain();
    node.gain.value = level;
    return node;
  }

  knob(parameter: AudioParam, lag = 0.05): Knob {
    return new Knob(this.context, parameter, lag);
  }

  /** Sends `source` to `output` through a level that starts at 0. */
  fader(source: AudioNode, output: AudioNode, lag?: number): Knob {
    const level = this.gain();
    source.connect(level).connect(output);
    return this.knob(level.gain, lag);
  }

  /** Sends `source` to `output` in bursts, each of a level that dies with a time constant of `decay` seconds. */
  striker(source: AudioNode, output: AudioNode): (level: number, decay: number) => void {
    const envelope = this.gain();
    source.connect(envelope).connect(output);
    return (level, decay) => {
      const now = this.context.currentTime;
      envelope.gain.setTargetAtTime(level, now, STRIKE / 4);
      envelope.gain.setTargetAtTime(0, now + STRIKE, decay);
    };
  }

  /** Stops every source at `time`, and then takes `last` out of the graph. */
  stop(time: number, last: AudioNode): void {
    for (const source of this.sources) source.stop(time);
    if (this.sources.length > 0) this.sources[0].onended = () => last.disconnect();
    else last.disconnect();
  }
}
