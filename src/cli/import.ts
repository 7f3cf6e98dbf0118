import { parse } from 'node:path';
import { importTiled, MAX_SCALE } from '../authoring/tiled/import.ts';
import type { Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { shorten } from '../formats/schema.ts';
import { type Draft, parseTrack, trackToJson } from '../formats/track-file.ts';
import { readInput } from './input.ts';
import { printError, printJson } from './output.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

const MAP: Wanted = { name: 'a Tiled map', kinds: ['map'] };

export const importMap: Subcommand = {
  name: 'import',
  help: 'Turn a Tiled map (.tmx, .tmj or .json) into a track on standard output',
  operands: ['MAP'],
  options: { scale: { value: 'N', help: 'Units to a pixel; default 1, or less to fit' } },

  async run([path], options) {
    const scale = options.scale === undefined ? undefined : scaleOption(String(options.scale));
    const { draft, skipped, missing, notes } = await readInput(path, MAP, ({ data }) =>
      importTiled(data as string, { scale, name: parse(path).name }),
    );
    printJson(trackToJson(draft));
    const report = { note: notes, skipped, missing, 'to fix': faultsOf(draft) };
    for (const [label, lines] of Object.entries(report)) {
      for (const line of lines) printError(`${label}: ${line}`);
    }
  },
};

function scaleOption(given: string): number {
  const scale = Number(given);
  if (scale > 0 && scale <= MAX_SCALE) return scale;
  const wanted = `a number above 0 and at most ${MAX_SCALE}`;
  throw new UsageError(`--scale must be ${wanted}, not "${shorten(given)}"`);
}

/** Why the other commands would refuse a track that has its gates. */
function faultsOf(draft: Draft): string[] {
  try {
    if (draft.checkpoints.length >= 2) parseTrack(trackToJson(draft));
    return [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
