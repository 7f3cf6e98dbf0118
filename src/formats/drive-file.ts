import * as v from 'valibot';
import { findMode, MODES } from '../modes/index.ts';
import { packControls } from '../sim/command.ts';
import { Tape } from '../sim/tape.ts';
import type { Start, Track } from '../sim/track.ts';
import type { Mode, Setup } from '../sim/world.ts';
import { BUILT_IN_TRACKS, findBuiltIn } from './built-in-tracks.ts';
import { LIMITS } from './limits.ts';
import { Refusal, within } from './refusal.ts';
import {
  between,
  fields,
  finite,
  flag,
  formatVersion,
  isObject,
  list,
  oneOf,
  parse,
  shorten,
  whole,
} from './schema.ts';
import { coordinate, parseTrack, startFault } from './track-file.ts';
import { parseTuning } from './tuning-file.ts';

/** A test manoeuvre, a replay, a ghost or the content of a link. */
export interface Drive {
  setup: Setup;
  /** One for each car. */
  tapes: Tape[];
  claim?: Claim;
}

/** What a drive says that it achieves. */
export interface Claim {
  laps?: number[];
}

const FORMAT = 1;

const input = fields({
  ticks: whole(0, Number.MAX_SAFE_INTEGER),
  steer: v.optional(between(-1, 1)),
  throttle: v.optional(between(0, 1)),
  brake: v.optional(between(0, 1)),
  action: v.optional(flag),
  recover: v.optional(flag),
});

const velocity = v.optional(between(-LIMITS.startSpeed, LIMITS.startSpeed));
const startSchema = fields({
  x: v.optional(coordinate),
  y: v.optional(coordinate),
  heading: v.optional(finite),
  vx: velocity,
  vy: velocity,
});

const driveSchema = fields(
  {
    format: formatVersion(FORMAT),
    mode: v.optional(oneOf(MODES.map((mode) => mode.id)), MODES[0].id),
    track: v.optional(v.unknown(), BUILT_IN_TRACKS[0].revision),
    tuning: v.optional(v.unknown(), {}),
    seed: v.optional(whole(-(2 ** 31), 2 ** 32 - 1), 1),
    start: v.optional(startSchema),
    inputs: list(input),
    claim: v.optional(fields({ laps: v.optional(list(finite)) })),
  },
  'ignored',
);

export function parseDrive(data: unknown): Drive {
  const file = parse(driveSchema, data);
  const mode = findMode(file.mode) as Mode;
  const track = within('track', () => resolveTrack(file.track));
  const tuning = within('tuning', () => parseTuning(file.tuning, mode.parameters));
  const starts = [resolveStart(track, file.start)];
  const tape = new Tape();
  for (const { ticks, ...controls } of file.inputs) tape.append(packControls(controls), ticks);
  if (tape.ticks > LIMITS.driveTicks) {
    throw new Refusal(
      'inputs',
      `${tape.ticks} ticks is past the limit of 2 hours (${LIMITS.driveTicks})`,
    );
  }
  const setup = { mode, track, tuning, seed: file.seed, laps: 0, starts };
  return { setup, tapes: [tape], claim: file.claim };
}

/** A file that holds a list of drives. All are validated before any is driven. */
export function parseDrives(data: unknown): Drive[] {
  const items = parse(list(v.unknown(), LIMITS.drives), data);
  if (items.length === 0) throw new Refusal('', 'the list holds no drives');
  return items.map((item, index) => within(`[${index}]`, () => parseDrive(item)));
}

function resolveTrack(data: unknown): Track {
  if (isObject(data)) return parseTrack(data);
  if (typeof data !== 'string') throw new Refusal('', "must be a built-in's name or a whole track");
  const builtIn = findBuiltIn(data);
  if (builtIn) return builtIn.track;
  const names = BUILT_IN_TRACKS.map(({ id }) => id).join(', ');
  throw new Refusal('', `"${shorten(data)}" is not a built-in track (${names})`);
}

function resolveStart(track: Track, override?: Partial<Start>): Start {
  if (!override) return track.start;
  const { x = track.start.x, y = track.start.y, heading = track.start.heading } = override;
  const start = { ...override, x, y, heading };
  const fault = startFault(track, start);
  if (fault) throw new Refusal('start', fault);
  return start;
}
