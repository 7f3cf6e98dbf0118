export interface Figure {
  /** An indented label belongs to the last one above it that is not. */
  label: string;
  value: number;
  /** Raw times and speeds are only reported; any other figure is held to its recorded value. */
  unit: string;
  /** A target, which fails the run when it is missed. */
  atMost?: number;
  /** An aim, which is printed as met or unmet and fails nothing. */
  goal?: number;
  higherIsBetter?: boolean;
  /** The least noise to record, where the usual one for its unit does not suit. */
  noise?: number;
}

export type Section = () => Figure[] | Promise<Figure[]>;
