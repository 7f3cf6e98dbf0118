import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { OptionValues } from './subcommand.ts';
import { causeOf } from './system-error.ts';

/** What writes the file that `--out` names. The folder is checked now, so a typo does not cost a search. */
export async function outFile({
  out,
}: OptionValues): Promise<((text: string) => Promise<void>) | undefined> {
  if (out === undefined) return undefined;
  const path = String(out);
  await under(path, access(dirname(path), constants.W_OK));
  return (text) => under(path, writeFile(path, text));
}

async function under(path: string, action: Promise<void>): Promise<void> {
  try {
    await action;
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}
