/** One tunable value. The panel, validation and files all derive from this. */
export interface Parameter {
  label: string;
  /** Empty for a plain ratio. */
  unit: string;
  /** One line on what it does. */
  help: string;
  default: number;
  min: number;
  max: number;
  /** The slider's step; files may hold any value in range. */
  step: number;
  /** Makes it a choice: the name of each whole value from `min` to `max`. */
  options?: readonly string[];
  /** It is a trade, so laps with any value of it are ranked together. */
  isLegal?: boolean;
}

export type Tuning<Key extends string = string> = Record<Key, number>;

export type Parameters<Key extends string = string> = Record<Key, Parameter>;

export function stockTuning<Key extends string>(parameters: Parameters<Key>): Tuning<Key> {
  const entries = Object.entries<Parameter>(parameters);
  return Object.fromEntries(entries.map(([key, each]) => [key, each.default])) as Tuning<Key>;
}

/** The keys of `tuning` whose values differ from those in `base`. */
export function changedKeys(base: Tuning, tuning: Tuning): string[] {
  return Object.keys(tuning).filter((key) => tuning[key] !== base[key]);
}

/** Whether a tuning differs from stock only in its trades. */
export function isLegal(parameters: Parameters, tuning: Tuning): boolean {
  return Object.entries(parameters).every(
    ([key, each]) => each.isLegal || tuning[key] === each.default,
  );
}
