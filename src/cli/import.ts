import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { importOutline } from '../authoring/outlines/import.ts';
import { importTiled, MAX_SCALE } from '../authoring/tiled/import.ts';
import { OUTLINE_KINDS, type OutlineKind, type Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { ROAD_WIDTHS } from '../formats/road-file.ts';
import { shorten } from '../formats/schema.ts';
import { type Draft, parseTrack, trackToJson } from '../formats/track-file.ts';
import { wholeOption } from './arguments.ts';
import { readInput } from './input.ts';
import { LAYER_OPTION, layerRoles } from './layer-option.ts';
import { plainText, printError, printJson } from './output.ts';
import { type Subcommand, UsageError } from './subcommand.ts';
import { causeOf } from './system-error.ts';

const IMPORTED: Wanted<OutlineKind | 'map'> = {
  name: 'a Tiled map or a circuit’s outline',
  kinds: ['map', ...OUTLINE_KINDS],
};

export const importMap: Subcommand = {
  name: 'import',
  help: 'Turn an outline (CSV, GeoJSON, GPX, SVG) or a Tiled map into a track',
  operands: ['FILE'],
  options: {
    out: { value: 'TRACK', help: 'Write the track to this file, not to standard output' },
    scale: { value: 'N', help: 'Units to a metre or a pixel; default 3.5 a metre, 1 for a map' },
    width: { value: 'N', help: 'Of the road, in units' },
    reverse: { help: 'Race it the other way round' },
    layer: LAYER_OPTION,
  },

  async run([path], options) {
    const { min, max } = ROAD_WIDTHS;
    const given = {
      name: parse(path).name,
      scale: options.scale === undefined ? undefined : scaleOption(String(options.scale)),
      width:
        options.width === undefined
          ? undefined
          : wholeOption('width', String(options.width), min, max),
      reverse: options.reverse === true,
      layers: layerRoles(options.layer),
    };
    const { draft, skipped, missing, notes } = await readInput(path, IMPORTED, ({ kind, data }) =>
      kind === 'map'
        ? importTiled(data as string, given)
        : { skipped: [], missing: [], ...importOutline(kind, data as string, given) },
    );
    if (options.out === undefined) printJson(trackToJson(draft));
    else await writeTrack(String(options.out), draft, path);
    const report = { note: notes, skipped, missing, 'to fix': faultsOf(draft) };
    for (const [label, lines] of Object.entries(report)) {
      for (const line of lines) printError(`${label}: ${line}`);
    }
  },
};

async function writeTrack(path: string, draft: Draft, source: string): Promise<void> {
  try {
    const [target, read] = [path, source].map((each) => statSync(each, { throwIfNoEntry: false }));
    if (target?.isFile() && target.ino === read?.ino && target.dev === read.dev)
      throw new Error('this is the file that is being imported; give --out another name');
    await writeFile(path, plainText(JSON.stringify(trackToJson(draft), null, 2).split('\n')));
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

function scaleOption(given: string): number {
  const scale = Number(given);
  if (scale > 0 && scale <= MAX_SCALE) return scale;
  const wanted = `a number above 0 and at most ${MAX_SCALE}`;
  throw new UsageError(`--scale must be ${wanted}, not "${shorten(given)}"`);
}

/** Why the other commands would refuse a track that has its gates. */
function faultsOf(draft: Draft): string[] {
  try {
    if (draft.roads || draft.checkpoints.length >= 2) parseTrack(trackToJson(draft));
    return [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
