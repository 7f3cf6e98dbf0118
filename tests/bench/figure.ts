export interface Figure {
  label: string;
  value: number;
  unit: string;
  /** The target; a figure without one is only reported. */
  atMost?: number;
}

export type Section = () => Figure[] | Promise<Figure[]>;
