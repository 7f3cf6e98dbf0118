import { existsSync } from 'node:fs';
import { BUILT_IN_TRACKS, findBuiltIn } from '../formats/built-in-tracks.ts';
import type { Contents } from '../formats/contents.ts';
import type { Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { isLink } from '../formats/link-text.ts';
import { parseSetup } from '../formats/setup-file.ts';
import { parseTrack } from '../formats/track-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { classic } from '../games/grip/rules/classic.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { VEHICLES } from '../games/modes.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import { readInput } from './input.ts';
import type { OptionValues } from './subcommand.ts';

const TRACK: Wanted = { name: 'a track', kinds: ['track', 'draft'] };
const TUNING: Wanted = { name: 'a tuning', kinds: ['tuning', 'setup', 'emptyJson'] };

/** A built-in's name, a file or a link. */
export function readTrack(name: string): Promise<Track> {
  return readTrackAs(name, parseTrack);
}

export async function readTrackAs<T>(
  name: string,
  parse: (data: unknown) => T,
): Promise<Track | T> {
  const builtIn = findBuiltIn(name);
  if (builtIn) return builtIn.track;
  if (existsSync(name) || isLink(name)) return readInput(name, TRACK, ({ data }) => parse(data));
  const ids = BUILT_IN_TRACKS.map(({ id }) => id).join(', ');
  throw new Error(`${name}: no such file or built-in track (${ids})`);
}

/** The tuning or setup that `--tuning` names, or else the stock tuning. */
export async function readTuning({ tuning }: OptionValues): Promise<Tuning> {
  if (tuning === undefined) return stockTuning(classic.parameters);
  return readInput(String(tuning), TUNING, gripTuningOf);
}

function gripTuningOf({ kind, data }: Contents): Tuning {
  const setup = kind === 'setup' ? parseSetup(data) : undefined;
  const hasKeys = ({ parameters }: Vehicle): boolean =>
    Object.keys(data as object).every((key) => key in parameters);
  const vehicle = setup?.vehicle ?? VEHICLES.find(hasKeys) ?? classic;
  if (vehicle === classic) return setup?.tuning ?? parseTuning(data, classic.parameters);
  const reason = `this is a ${kind} for ${vehicle.title}, not ${grip.title}; drop it on the game’s page`;
  throw new InputError('', reason);
}
