// Finds a link in what mail, chat and Markdown make of it. They break it over lines, quote and
// escape it, and run it into the sentence round it, so only its check can tell where it ends.

import { LIMITS } from './limits.ts';

const LINK_KINDS = ['drive', 'setup', 'track', 'challenge', 'reply'] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

/** One way to read a link. */
export interface Reading {
  kind: LinkKind;
  check: string;
  body: string;
}

/** A line may break anywhere in `#kind=`; `=3D` is how raw mail writes `=`. */
const GAP = '[^\\w#]{0,20}';
const KIND = LINK_KINDS.map((kind) => [...kind].join(GAP)).join('|');
const OPENING = new RegExp(`(?:^|#)${GAP}(${KIND})${GAP}=(?:3D)?`);
const OPENING_AND_CHECK = new RegExp(`${OPENING.source}(?:${GAP}[\\da-f]){4}`);
/** Four hex digits, and a length in base 36. */
const MAX_CHECK = 9;
/** How many times as long as a link its breaks and quoting may make it. */
const MAX_SPREAD = 20;
/** The check, the JSON, and a tape for each car. */
const MAX_PARTS = 2 + LIMITS.cars;
/** A link's label, in Markdown or HTML, may be a shortened copy of it. */
const MAX_COPIES = 3;
/** Characters in all the readings of one copy, roughly, which bounds the time to refuse it. */
const BUDGET = 2e6;
/** Ends that are tried at each side of the text, however long it is. */
const MIN_ENDS = 4;
/** By a part's length modulo 4. Base64 ends in `_` or `-` only at a multiple of 4. */
const ENDINGS = [[''], [], ['', '__', '_-', '-_', '--'], ['', '_', '-']];

/** These come many to a chat, so their check also gives their length, and they have one reading. */
export function isOfChallenge(kind: LinkKind): boolean {
  return kind === 'challenge' || kind === 'reply';
}

/** Whether text is meant as a link, sound or not. */
export function isLink(text: string): boolean {
  return /^\s*(https?:\/\/|#\w+=)/.test(text) || OPENING_AND_CHECK.test(unescaped(text));
}

/** For each of the first few links in the text, what its body could be. */
export function findLinks(text: string): Iterable<Reading>[] {
  const links: Iterable<Reading>[] = [];
  for (const { kind, rest } of openingsIn(text)) {
    links.push(isOfChallenge(kind) ? [measuredReading(kind, rest)] : readingsOf(kind, rest));
    if (links.length === MAX_COPIES) break;
  }
  return links;
}

/** Every link in a chat, sound or not. Only a challenge's or a reply's has a body. */
export function* scanLinks(text: string): Generator<Reading> {
  for (const { kind, rest } of openingsIn(text)) {
    const reading = measuredReading(kind, rest);
    if (/^[\da-f]{4}/.test(reading.check)) yield reading;
  }
}

export function holdsChallenge(text: string): boolean {
  for (const { kind } of scanLinks(text)) if (isOfChallenge(kind)) return true;
  return false;
}

/** Each `#kind=`, with the text from there to the next. */
function* openingsIn(text: string): Generator<{ kind: LinkKind; rest: string }> {
  const plain = unescaped(text);
  const openings = plain.matchAll(new RegExp(OPENING, 'g'));
  for (let opening = openings.next().value; opening; ) {
    const next = openings.next().value;
    const rest = plain.slice(opening.index + opening[0].length, next?.index);
    yield { kind: opening[1].replace(/\W/g, '') as LinkKind, rest };
    opening = next;
  }
}

function measuredReading(kind: LinkKind, rest: string): Reading {
  const first = (count: number): string =>
    rest
      .slice(0, count * MAX_SPREAD)
      .replace(/[^\w.-]+/g, '')
      .slice(0, count);
  const [check] = first(MAX_CHECK).split('.');
  const length = Number.parseInt(check.slice(4), 36) || 0;
  return { kind, check, body: first(check.length + 1 + length).slice(check.length + 1) };
}

function unescaped(text: string): string {
  return text
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/&#?\w{1,8};|<w?br ?\/?>/gi, ' ');
}

function* readingsOf(kind: LinkKind, rest: string): Generator<Reading> {
  const { joined, ends } = wordsOf(rest.split('.', MAX_PARTS).join('.'));
  const side = Math.max(MIN_ENDS, Math.floor(BUDGET / joined.length / 2));
  ends.splice(side, ends.length - 2 * side);
  for (const end of ends.reverse()) {
    const [check, ...parts] = joined.slice(0, end).split('.');
    // Markdown takes a last `_` for emphasis, and some programs take a last `-` for a dash.
    for (const ending of ENDINGS[(parts.at(-1)?.length ?? 1) % 4]) {
      yield { kind, check, body: parts.join('.') + ending };
    }
  }
}

/** The characters that a link can hold, and the places among them at which it might end. */
function wordsOf(text: string): { joined: string; ends: number[] } {
  const ends: number[] = [];
  let joined = '';
  for (const [word] of text.matchAll(/[\w-]+|\./g)) {
    joined += word;
    if (word === '.') continue;
    // These may be the link's own, or close the emphasis round it.
    const marks = word.slice(-3).replace(/.*[^_-]/, '').length;
    for (let dropped = marks; dropped >= 0; dropped--) ends.push(joined.length - dropped);
  }
  return { joined, ends };
}
