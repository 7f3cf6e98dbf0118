// A link's fragment is `#kind=check.json.tape.tape…`: packed JSON, then a drive's packed commands.

import { hashOf } from '../sim/hash.ts';
import { checkSize } from './file-size.ts';
import { InputError } from './input-error.ts';
import { parseJson } from './json.ts';
import { findLinks, isOfChallenge, type LinkKind, type Reading } from './link-text.ts';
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

/** The same, for challenges and replies. */
const CHALLENGE_DICTIONARY = new TextEncoder().encode(
  '"setting":"meadow","size":{"w":,"h":},"start":{"x":,"y":,"heading":0},"checkpoints":[{"x":}],' +
    '"walls":[{"x":0,"y":0,"w":"surfaces":[],"roads":[{"closed":true,"points":[{"x":,"y":,"width":' +
    '"car":"classic","tuning":{"engine":220,"brakeRatio":0.5,"steerRate":2.5,"gripRate":5,' +
    '"gripFloor":0.7,"slipFalloff":0.5,"drag":0.4,"wallBounce":0,"wallFriction":0.3},' +
    '"car":"rally","tuning":{"tyres":1,"wing":0.5,"gearing":1,"balance":-0.3,"brakeBias":0.62,' +
    '"driveSplit":0.4,"steeringAid":1,"car":"drift","result":"drift","result":"flying",' +
    '"result":"total","laps":3,"inputs":1}}}{"format":1,"title":"Daily track 2027-01-01","daily":"2027-' +
    '{"format":1,"title":" challenge","track":"paddock@1","car":"gt","result":"standing",' +
    '"made":"2027-01-01","lastDay":"2027-01-01","entry":{"name":"","day":"2027-01-01",' +
    '"drive":{"tuning":{"tyres":0,"wing":0.7,"gearing":0.95,"balance":-0.3,"brakeBias":0.62,' +
    '"steeringAid":1,"pedalAid":1,"power":1,"grip":1},"claim":{"laps":[],"drift":},"keys":1}}}',
);

/** The fields that hold packed commands. */
const TAPES = ['inputs', 'keys'];

function dictionaryOf(kind: LinkKind): Uint8Array {
  return isOfChallenge(kind) ? CHALLENGE_DICTIONARY : DICTIONARY;
}

function checkOf(kind: LinkKind, body: string): string {
  return hashOf(body).slice(0, 4) + (isOfChallenge(kind) ? body.length.toString(36) : '');
}

export function isSound({ kind, check, body }: Reading): boolean {
  return check === checkOf(kind, body);
}

export function toFragment({ kind, data }: Link): string {
  const parts = [''];
  // Commands are already packed, and would only grow if they were packed again.
  const json = JSON.stringify(data, (key, value) =>
    TAPES.includes(key) && typeof value === 'string' ? parts.push(value) - 1 : value,
  );
  parts[0] = pack(new TextEncoder().encode(json), dictionaryOf(kind));
  const body = parts.join('.');
  return `#${kind}=${checkOf(kind, body)}.${body}`;
}

/** Takes a whole address or its fragment, with any text round it. */
export function parseLink(text: string): Link {
  checkSize(text.length);
  const links = findLinks(text);
  if (links.length === 0)
    throw new InputError('', 'the link has nothing of Slipline’s after its #');
  for (const readings of links) {
    for (const reading of readings) {
      if (isSound(reading)) return unpackLink(reading).link;
    }
  }
  throw new InputError('', 'the link is cut off or altered; ask for it again, or for its file');
}

/** `bytes` is the size of its JSON. */
export function unpackLink({ kind, body }: Reading): { link: Link; bytes: number } {
  const parts = body.split('.');
  const json = unpack(parts[0], dictionaryOf(kind));
  const data = parseJson(decodeText(json));
  const drive =
    isOfChallenge(kind) && isObject(data) && isObject(data.entry) ? data.entry.drive : data;
  for (const car of isObject(drive) ? [drive, drive.cars].flat().filter(isObject) : []) {
    for (const field of TAPES) if (typeof car[field] === 'number') car[field] = parts[car[field]];
  }
  return { link: { kind, data }, bytes: json.length };
}
