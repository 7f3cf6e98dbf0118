// A link's fragment is `#kind=check.json.tape.tape…`: packed JSON, then a drive's packed commands.

import { hashOf } from '../sim/hash.ts';
import { checkSize } from './file-size.ts';
import { InputError } from './input-error.ts';
import { parseJson } from './json.ts';
import { findLinks, type LinkKind, type Reading } from './link-text.ts';
import { pack, unpack } from './packing.ts';
import { isObject } from './schema.ts';
import { decodeText } from './text.ts';

export interface Link {
  kind: LinkKind;
  /** The same data as in a file of that kind. */
  data: unknown;
}

/** Text that deflate may refer to without sending it. Every link ever made depends on it. */
const DICTIONARY = new TextEncoder().encode(
  '"newtona""bumper""lanes""lab""score":"name":"Untitled","setting":"meadow","size":{"w":700,"h":600},' +
    '"surfaces":[],"kind":"gravel"},"checkpoints":[{"x":}],"walls":[{"x":0,"y":0,"w":' +
    '"assisted":true,"changes":[{"tick":"cars":[{"name":"start":{"x":,"y":,"heading":0},"inputs":2}' +
    '"sprint@1""rally@1"{"format":1,"mode":"grip","track":"circuit@1","tuning":{"engine":220,' +
    '"brakeRatio":0.5,"steerRate":2.5,"gripRate":5,"gripFloor":0.7,"slipFalloff":0.5,"drag":0.4,' +
    '"wallBounce":0,"wallFriction":0.3},"seed":1,"laps":1,"claim":{"laps":[]},"inputs":1}',
);

function checksum(body: string): string {
  return hashOf(body).slice(0, 4);
}

export function toFragment({ kind, data }: Link): string {
  const parts = [''];
  // Commands are already packed, and would only grow if they were packed again.
  const json = JSON.stringify(data, (key, value) =>
    key === 'inputs' && typeof value === 'string' ? parts.push(value) - 1 : value,
  );
  parts[0] = pack(new TextEncoder().encode(json), DICTIONARY);
  const body = parts.join('.');
  return `#${kind}=${checksum(body)}.${body}`;
}

/** Takes a whole address or its fragment, with any text round it. */
export function parseLink(text: string): Link {
  checkSize(text.length);
  const links = findLinks(text);
  if (links.length === 0)
    throw new InputError('', 'the link has nothing of Slipline’s after its #');
  for (const readings of links) {
    for (const reading of readings) {
      if (reading.check === checksum(reading.body)) return unpackLink(reading);
    }
  }
  throw new InputError('', 'the link is cut off or altered; ask for it again, or for its file');
}

function unpackLink({ kind, body }: Reading): Link {
  const parts = body.split('.');
  const data = parseJson(decodeText(unpack(parts[0], DICTIONARY)));
  const cars = isObject(data) ? [data, data.cars].flat().filter(isObject) : [];
  for (const car of cars) if (typeof car.inputs === 'number') car.inputs = parts[car.inputs];
  return { kind, data };
}
