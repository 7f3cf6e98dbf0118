import { Readable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { complete } from '../ai/search/rig.ts';
import { readChallenge } from '../authoring/challenges.ts';
import { titleOf } from '../formats/built-in-tracks.ts';
import type { Contents } from '../formats/contents.ts';
import type { Drive } from '../formats/drive.ts';
import { mapDrives, parseDrive } from '../formats/drive-file.ts';
import type { Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { unpackDrive } from '../formats/reply-file.ts';
import { readChat } from '../race/challenges/chat.ts';
import { checkClaim, type DriveResult, redrive } from '../race/redrive.ts';
import { csvLines } from '../race/telemetry.ts';
import { DT } from '../sim/time.ts';
import { readInput } from './input.ts';
import { print, printJson } from './output.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

const DRIVES: Wanted = { name: 'a drive', kinds: ['drive', 'drives', 'challenge'] };

export const run: Subcommand = {
  name: 'run',
  help: 'Re-drive a file or a link, and check any claim',
  operands: ['DRIVE'],
  options: {
    json: { help: 'Print the result as JSON' },
    csv: { help: 'Print telemetry for every tick as CSV' },
  },

  async run([path], { json, csv }) {
    if (json && csv) throw new UsageError('--json and --csv cannot be used together');
    // V8 would let finished drives pile up to four times the live one before it collects them.
    setFlagsFromString('--heap-growing-percent=30');
    await readInput(path, DRIVES, csv ? printTelemetry : json ? printResults : printReports);
  },
};

function driveIn({ kind, data }: Contents): Drive {
  if (kind !== 'challenge') return parseDrive(data);
  const { threads, unread } = complete(readChat([data as string], readChallenge));
  const drives = threads.flatMap(({ challenge, entries }) =>
    entries.map((entry) => ({ challenge, entry })),
  );
  if (drives.length > 1)
    throw new InputError('', 'it holds several replies; give it to slipline board');
  if (drives.length === 0)
    throw new InputError(
      '',
      unread[0]?.reason ?? 'this is a challenge with no drive; give a reply to it',
    );
  return unpackDrive(drives[0].challenge, drives[0].entry.drive);
}

function printTelemetry(contents: Contents): void {
  if (contents.kind === 'drives') throw new InputError('', '--csv takes one drive, not a list');
  const drive = driveIn(contents);
  verify(drive);
  // Only numbers and fixed headings, and too many to hold at once.
  Readable.from(csvLines(drive)).pipe(process.stdout);
}

function printResults(contents: Contents): void {
  const { kind, data } = contents;
  printJson(kind === 'drives' ? mapDrives(data, verify) : verify(driveIn(contents)));
}

function printReports(contents: Contents): void {
  const { kind, data } = contents;
  const reports = kind === 'drives' ? mapDrives(data, report) : [report(driveIn(contents))];
  print(reports.flatMap((lines) => ['', ...lines]).slice(1));
}

function verify(drive: Drive): DriveResult {
  const result = redrive(drive);
  checkClaim(drive, result);
  return result;
}

function report(drive: Drive): string[] {
  const result = verify(drive);
  const { track, vehicle } = drive.scenario;
  const { checkpoints } = track;
  const hasGates = checkpoints.length > 0;
  // What the mode reports comes between the common fields and the hash.
  const fields = Object.entries(result);
  const own = fields.slice(Object.keys(result).indexOf('wallHits') + 1, -1);
  const laps = result.laps.map((time) => `${time.toFixed(3)} s`).join(', ') || 'none finished';
  const rows = {
    Track: titleOf(track),
    Car: vehicle.chassis && vehicle.title,
    Time: `${(result.ticks * DT).toFixed(3)} s (${result.ticks} ticks)`,
    Laps: hasGates ? laps + (drive.claim?.laps ? ' (as claimed)' : '') : undefined,
    'Next gate': hasGates ? `${result.checkpoint + 1} of ${checkpoints.length}` : undefined,
    'Wall hits': result.wallHits,
    Position: `${result.x.toFixed(2)}, ${result.y.toFixed(2)}`,
    Heading: `${result.heading.toFixed(1)}°`,
    Speed: `${result.speed.toFixed(1)} u/s`,
    Slip: `${result.slip.toFixed(1)}°`,
    ...Object.fromEntries(own.map(([key, value]) => [key[0].toUpperCase() + key.slice(1), value])),
    Hash: result.hash,
  };
  return Object.entries(rows)
    .filter(([, value]) => value !== undefined)
    .map(([label, value]) => `${label.padEnd(11)}${value}`);
}
