import type { Knob, Patch } from './patch.ts';

/** What an engine sounds like at any speed. */
export interface Timbre {
  cylinders: number;
  /** The harmonics of one whole engine cycle, from `cycleOf`. */
  cycle: readonly number[];
  /** Hertz of the pipe's resonance. */
  pipe: number;
  /** Cents by which the note wanders; a perfectly steady one tires the ear. */
  roughness: number;
}

/** The firing note and its overtones, with the burble of uneven cylinders at its halves and between. */
export function cycleOf(cylinders: number, halves: number, between: number): number[] {
  return Array.from({ length: 16 * cylinders }, (_, index) => {
    const order = (index + 1) / cylinders;
    const share = Number.isInteger(order) ? 1 : Number.isInteger(2 * order) ? halves : between;
    return share * (order < 1 ? order : order ** -0.95);
  });
}

export interface Exhaust {
  /** Engine cycles a second, and the hertz above which it is muffled. */
  cycles: Knob;
  brightness: Knob;
  intake: Knob;
  level: Knob;
}

/** `lag` is the seconds that its note takes to follow. */
export function buildExhaust(
  patch: Patch,
  output: AudioNode,
  timbre: Timbre,
  lag?: number,
): Exhaust {
  const note = patch.tone(timbre.cycle, 12);
  patch.wander(14, timbre.roughness).connect(note.detune);
  // A resonance that stays put while the note moves through it is heard as a body.
  const pipe = patch.filter('peaking', timbre.pipe, 1.4);
  pipe.gain.value = 5;
  const muffler = patch.filter('lowpass', 400);
  note.connect(pipe).connect(muffler);

  const breath = patch.gain();
  note.connect(breath.gain);
  patch.noise().connect(patch.filter('bandpass', 900)).connect(breath);
  return {
    cycles: patch.knob(note.frequency, lag),
    brightness: patch.knob(muffler.frequency, 0.07),
    intake: patch.fader(breath, muffler),
    level: patch.fader(muffler, output, 0.06),
  };
}
