/** One strand of a short sound: a tone or a band of noise that swells, slides and dies away. */
export interface Layer {
  /** The strength of each harmonic, or noise. */
  timbre: readonly number[] | 'noise';
  hertz: number;
  /** Where its pitch has slid to by the end. */
  endHertz?: number;
  level: number;
  /** Seconds: how long it lasts, when it begins, and how long it takes to swell. */
  length: number;
  delay?: number;
  attack?: number;
}

export interface Cue {
  layers: readonly Layer[];
  /** Seconds before it may sound again; by default, very few. */
  gap?: number;
  /** It tells the player something: it keeps its pitch in slow motion, and no noise crowds it out. */
  isSignal?: boolean;
  /** Heard only from a player's own car. */
  isPrivate?: boolean;
}

const PURE = [1];
export const BELL = [1, 0.25, 0.08, 0.05];
const HORN = [1, 0.5, 0.3, 0.14, 0.06];
export const HOLLOW = [1, 0, 0.3, 0, 0.12];

/** Every signal is in C major, so that those which overlap agree. Notes are semitones from C5. */
export function tune(timbre: Layer['timbre'], notes: number[], beat: number, ring: number): Cue {
  const layers = notes.map((note, index) => ({
    timbre,
    hertz: 523.25 * 2 ** (note / 12),
    level: 0.3,
    delay: index * beat,
    length: index === notes.length - 1 ? ring : Math.min(ring, 4 * beat),
  }));
  return { layers, isSignal: true };
}

function thump(hertz: number, level: number, length: number): Layer {
  return { timbre: BELL, hertz, endHertz: 0.35 * hertz, level, length };
}

export function rush(hertz: number, endHertz: number, level: number, length: number): Layer {
  return { timbre: 'noise', hertz, endHertz, level, length };
}

/** Those that several games use. */
export const CUES = {
  wall: {
    layers: [thump(140, 0.55, 0.35), rush(1100, 250, 1.5, 0.35), rush(2600, 1500, 0.25, 0.12)],
    gap: 0.08,
  },
  bump: {
    layers: [
      thump(190, 0.45, 0.22),
      rush(800, 350, 1.2, 0.18),
      { timbre: HOLLOW, hertz: 347, level: 0.1, length: 0.2 },
    ],
    gap: 0.1,
  },
  crash: {
    layers: [
      thump(110, 0.6, 0.9),
      rush(1300, 90, 1.8, 1.4),
      { ...rush(2800, 1400, 0.3, 0.5), delay: 0.07 },
    ],
    gap: 0.15,
  },
  recover: {
    layers: [{ timbre: PURE, hertz: 260, endHertz: 780, level: 0.18, length: 0.5, attack: 0.08 }],
    isPrivate: true,
  },
  count: tune(HORN, [-5], 0, 0.45),
  go: tune(HORN, [7], 0, 1.1),
  gate: {
    layers: [{ timbre: BELL, hertz: 1318.5, level: 0.2, length: 0.4 }],
    isSignal: true,
  },
  miss: tune(HOLLOW, [-8, -12], 0.13, 0.4),
  lap: tune(BELL, [7, 12], 0.1, 0.7),
  best: tune(BELL, [7, 12, 16, 19], 0.08, 1),
  finish: tune(HORN, [-5, 0, 4, 7], 0.12, 1.3),
  medal: tune(BELL, [12, 16, 19, 16, 19, 24], 0.08, 1.2),
  'chain banked': tune(BELL, [4, 7, 12], 0.05, 0.45),
  'chain lost': tune(HOLLOW, [0, -5, -8], 0.07, 0.35),
  coin: { ...tune(BELL, [11, 16], 0.06, 0.4), isPrivate: true },
} satisfies Record<string, Cue>;
