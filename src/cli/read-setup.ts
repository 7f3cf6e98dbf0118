import { existsSync } from 'node:fs';
import { BUILT_IN_TRACKS, findBuiltIn } from '../formats/built-in-tracks.ts';
import { parseTrack } from '../formats/track-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { grip } from '../modes/grip.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import { readJson } from './read-json.ts';
import type { OptionValues } from './subcommand.ts';

/** A built-in's name, or a file. */
export async function readTrack(name: string): Promise<Track> {
  const builtIn = findBuiltIn(name);
  if (builtIn) return builtIn.track;
  if (existsSync(name)) return readJson(name, parseTrack);
  const ids = BUILT_IN_TRACKS.map(({ id }) => id).join(', ');
  throw new Error(`${name}: no such file or built-in track (${ids})`);
}

/** The file that `--tuning` names, or else the stock tuning. */
export async function readTuning({ tuning }: OptionValues): Promise<Tuning> {
  if (tuning === undefined) return stockTuning(grip.parameters);
  return readJson(String(tuning), (data) => parseTuning(data, grip.parameters));
}
