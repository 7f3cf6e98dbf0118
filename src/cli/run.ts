import { Readable } from 'node:stream';
import type { Drive } from '../formats/drive.ts';
import { parseDrive, parseDrives } from '../formats/drive-file.ts';
import { parseJson } from '../formats/json.ts';
import { isLink, parseLink } from '../formats/link.ts';
import { Refusal, within } from '../formats/refusal.ts';
import { shorten } from '../formats/schema.ts';
import { checkClaim, type DriveResult, redrive } from '../play/redrive.ts';
import { csvLines } from '../play/telemetry.ts';
import { DT } from '../sim/time.ts';
import { readText } from './read-json.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

interface Outcome {
  drive: Drive;
  result: DriveResult;
}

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
    const driven = isLink(path) ? verifyLink(path) : await readText(path, verifyText);
    if (csv) {
      if (Array.isArray(driven)) throw new Refusal('', '--csv takes one drive, not a list');
      Readable.from(csvLines(driven.drive)).pipe(process.stdout);
    } else if (json) {
      const results = Array.isArray(driven) ? driven.map(({ result }) => result) : driven.result;
      console.log(JSON.stringify(results, null, 2));
    } else {
      console.log([driven].flat().map(report).join('\n\n'));
    }
  },
};

function verifyLink(address: string): Outcome {
  const { kind, data } = parseLink(address);
  if (kind !== 'drive') throw new Refusal('', `it holds a ${kind}, not a drive`);
  return verify(parseDrive(data));
}

/** A link too long for a command line can be put in a file. */
function verifyText(text: string): Outcome | Outcome[] {
  if (isLink(text)) return verifyLink(text);
  const data = parseJson(text);
  if (!Array.isArray(data)) return verify(parseDrive(data));
  return parseDrives(data).map((drive, index) => within(`[${index}]`, () => verify(drive)));
}

function verify(drive: Drive): Outcome {
  const result = redrive(drive);
  checkClaim(drive, result);
  return { drive, result };
}

function report({ drive, result }: Outcome): string {
  const { name, checkpoints } = drive.setup.track;
  const hasGates = checkpoints.length > 0;
  // What the mode reports comes between the common fields and the hash.
  const fields = Object.entries(result);
  const own = fields.slice(Object.keys(result).indexOf('wallHits') + 1, -1);
  const laps = result.laps.map((time) => `${time.toFixed(3)} s`).join(', ') || 'none finished';
  const rows = {
    Track: shorten(name),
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
    .map(([label, value]) => `${label.padEnd(11)}${value}`)
    .join('\n');
}
