// A link's fragment is `#kind=check.json.tape.tape…`: packed JSON, then a drive's packed commands.

import { hashOf } from '../sim/hash.ts';
import { checkSize, parseJson } from './json.ts';
import { pack, unpack } from './packing.ts';
import { Refusal } from './refusal.ts';
import { isObject } from './schema.ts';

export const LINK_KINDS = ['drive', 'setup', 'track'] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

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

const FRAGMENT = new RegExp(`(?:^|#)(${LINK_KINDS.join('|')})=(.*)$`, 's');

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

/** Whether text is meant as a link, sound or not. */
export function isLink(text: string): boolean {
  return /^\s*(https?:\/\/|#\w+=)/.test(text);
}

/** Takes a whole address, or its fragment. */
export function parseLink(text: string): Link {
  checkSize(text.length);
  const [, kind, payload] = FRAGMENT.exec(text) ?? [];
  if (!kind) throw new Refusal('', 'the link has nothing of Slipline’s after its #');
  // Mail and chat programs break long lines, and add the sentence's own punctuation.
  const [check, ...parts] = payload
    .replace(/\s|%20|%0[AD]/gi, '')
    .split(/[^\w-]/, 12)
    .filter(Boolean);
  if (check !== checksum(parts.join('.'))) {
    throw new Refusal('', 'the link is cut off or altered; ask for it again, or for its file');
  }
  const data = parseJson(new TextDecoder().decode(unpack(parts[0] ?? '', DICTIONARY)));
  const cars = isObject(data) ? [data, data.cars].flat().filter(isObject) : [];
  for (const car of cars) if (typeof car.inputs === 'number') car.inputs = parts[car.inputs];
  return { kind: kind as LinkKind, data };
}
