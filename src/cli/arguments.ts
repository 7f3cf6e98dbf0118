import { parseArgs } from 'node:util';
import { shorten } from '../formats/schema.ts';
import { type OptionValues, type Subcommand, UsageError } from './subcommand.ts';

/** Marks a negative number, which Node would take for an option. No argument can hold it. */
const NOT_AN_OPTION = '\0';

export interface Invocation {
  command: Subcommand;
  operands: string[];
  options: OptionValues;
}

/** The first of `commands` is the one that needs no name. */
export function parseArguments(args: string[], commands: readonly Subcommand[]): Invocation {
  const named = args.length > 0 && !args[0].startsWith('-');
  const command = named ? commands.find(({ name }) => name === args[0]) : commands[0];
  if (!command) throw new UsageError(`unknown command "${shorten(args[0])}"`);

  const { positionals: operands, values: options } = parseOptions(args.slice(+named), command);
  const wanted = command.operands;
  const missing = wanted[operands.length];
  if (missing && !missing.startsWith('['))
    throw new UsageError(`missing ${missing.replace('…', '')}`);
  if (operands.length > wanted.length && !wanted.at(-1)?.endsWith('…')) {
    throw new UsageError(`unexpected argument "${shorten(operands[wanted.length])}"`);
  }
  return { command, operands, options };
}

export function wholeOption(name: string, given: string, min: number, max: number): number {
  const value = /^-?\d+$/.test(given) ? Number(given) : Number.NaN;
  if (value >= min && value <= max) return value;
  const wanted = `a whole number from ${min} to ${max}`;
  throw new UsageError(`--${name} must be ${wanted}, not "${shorten(given)}"`);
}

/** The items of an option that repeats, each time with one or more between commas. */
export function listOption(
  name: string,
  options: OptionValues,
  isValid: (item: string) => boolean,
  wanted: string,
): string[] {
  const given = (options[name] ?? []) as string[];
  const items = given.flatMap((each) => each.split(',')).map((item) => item.trim());
  const wrong = items.find((item) => !isValid(item));
  if (wrong === undefined) return items;
  throw new UsageError(`--${name} must list ${wanted}, not "${shorten(wrong)}"`);
}

function parseOptions(
  args: string[],
  command: Subcommand,
): { positionals: string[]; values: OptionValues } {
  const options = Object.entries(command.options).map(
    ([name, { value, repeats = false }]) =>
      [name, { type: value ? 'string' : 'boolean', multiple: repeats }] as const,
  );
  try {
    const { positionals, values } = parseArgs({
      args: args.map((arg) => (/^-\.?\d/.test(arg) ? NOT_AN_OPTION + arg : arg)),
      options: Object.fromEntries(options),
      allowPositionals: true,
    });
    const entries = Object.entries(values as OptionValues).map(([name, value]) => [
      name,
      typeof value === 'string'
        ? unmarked(value)
        : Array.isArray(value)
          ? value.map(unmarked)
          : value,
    ]);
    return { positionals: positionals.map(unmarked), values: Object.fromEntries(entries) };
  } catch (error) {
    // Node follows the cause with several sentences of advice.
    throw new UsageError((error as Error).message.split(/\.\s/)[0]);
  }
}

function unmarked(arg: string): string {
  return arg.replace(NOT_AN_OPTION, '');
}
