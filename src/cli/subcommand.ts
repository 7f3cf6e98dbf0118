export interface Option {
  /** What `--help` calls its value; an option without one is a switch. */
  value?: string;
  /** It may be given more than once, and its values come as a list. */
  repeats?: boolean;
  help: string;
}

export type OptionValues = Record<string, string | string[] | boolean | undefined>;

/** One thing that `slipline` does. Parsing and `--help` both derive from this. */
export interface Subcommand {
  /** Empty for what `slipline` does on its own. */
  name: string;
  help: string;
  /** The names of its arguments. The last may be left out if in `[]`, or repeated if it ends in `…`. */
  operands: string[];
  options: Record<string, Option>;
  run(operands: string[], options: OptionValues): Promise<void>;
}

/** The command line itself is wrong, rather than a file that it names. */
export class UsageError extends Error {}
