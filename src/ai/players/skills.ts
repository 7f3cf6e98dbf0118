/** How a player means to drive. */
export interface Style {
  /** Seconds ahead of the car that they look. */
  foresight: number;
  /** A multiple of the line's speed limits. */
  pace: number;
  /** From 0 on the racing line to 1 in the middle of the road. */
  margin: number;
  /** The pedal that they would like, from −1 to 1, above which they hold the throttle in a turn. */
  lift: number;
}

/** What a pair of hands and eyes can do. Both models are kinder than a person. */
export interface Skill {
  /** Ticks by which they see late, and the share of those that they make up for. */
  delay: number;
  anticipation: number;
  /** Ticks of the shortest press of a key, and of the shortest gap between two. */
  shortestPress: number;
  /** Standard deviations of what they see: units, degrees and a share of the speed. */
  noise: { position: number; heading: number; speed: number };
  /** They start each slide with it. */
  usesHandbrake?: boolean;
  /** What they drive with until they have fitted a style to the track. */
  style: Style;
}

export const NOVICE: Skill = {
  delay: 30,
  anticipation: 0.75,
  shortestPress: 10,
  noise: { position: 5, heading: 4, speed: 0.08 },
  style: { foresight: 0.55, pace: 0.72, margin: 0.8, lift: 0.2 },
};

export const PRACTISED: Skill = {
  delay: 24,
  anticipation: 1,
  shortestPress: 8,
  noise: { position: 2.5, heading: 2, speed: 0.04 },
  style: { foresight: 0.45, pace: 0.9, margin: 0.4, lift: 0.2 },
};

/** Someone who is out to drift stays on the throttle in a bend. */
export const NOVICE_DRIFTING: Style = { foresight: 0.6, pace: 0.8, margin: 0.8, lift: -0.5 };
export const PRACTISED_DRIFTING: Style = { foresight: 0.6, pace: 0.95, margin: 0.5, lift: -0.5 };
