// Tells what a file is from what it holds, never from its name.

import { filetypemime } from 'magic-bytes.js';
import { VEHICLES } from '../games/modes.ts';
import { isBackup } from './backup-file.ts';
import type { FileKind } from './file-kinds.ts';
import { holdsChallenge, isLink } from './link-text.ts';
import { isNearMiss, isObject } from './schema.ts';
import { decodeLoosely } from './text.ts';
import { isTiledJson } from './tiled-detect.ts';

/** Bytes or characters at the start of a file that show what it is. */
export const HEAD = 65_536;

/** Of an object; enough to find a misspelt one among, while a huge dictionary stays quick. */
const KEYS_READ = 200;

const BINARY_TYPES: [RegExp, FileKind][] = [
  [/^image\//, 'picture'],
  [/^(audio|video)\//, 'media'],
  [/\/pdf$/, 'pdf'],
  [/\/zip$/, 'zip'],
  [/gzip|bzip|7z|rar|tar|xz/, 'archive'],
];

const XML_ROOTS = new Map<string, FileKind>([
  ['map', 'map'],
  ['tileset', 'tileset'],
  ['template', 'tileset'],
  ['html', 'html'],
  ['svg', 'svg'],
  ['gpx', 'gpx'],
]);

const GEOJSON_TYPES = /^(Feature|(Feature|Geometry)Collection|(Multi)?(Point|LineString|Polygon))$/;

const TUNING_KEYS = VEHICLES.flatMap(({ parameters }) => Object.keys(parameters));

/** What a file's first bytes settle: that it is not text, or that it may be a backup. */
export function kindOfHead(bytes: Uint8Array): FileKind | undefined {
  const text = decodeLoosely(bytes);
  // A backup's keys may come in any order, and the first list may run for megabytes.
  if (/^\s*\{.*"(backup|settings|records|setups|tracks)"\s*:/s.test(text)) return 'backup';
  // Some signatures are two letters, with which any text might begin.
  if (!/\0|^%PDF/.test(text)) return undefined;
  const types = filetypemime(bytes);
  const known = BINARY_TYPES.find(([pattern]) => types.some((type) => pattern.test(type)));
  return known?.[1] ?? 'binary';
}

/** A chat may be saved in any form, but a file of Slipline's own or a map may quote a link too. */
export function isChat(text: string): boolean {
  const isOwn = /"(checkpoints|roads|inputs|tuning|backup|layers)"\s*:|<(map|gpx)\s/.test(text);
  return !isOwn && holdsChallenge(text);
}

/** A link or JSON, sound or not, has to be read before its kind is known. */
export function kindOfText(text: string): FileKind | 'link' {
  const head = text.trimStart().slice(0, HEAD);
  const markup = head.startsWith('<') ? kindOfMarkup(head) : undefined;
  // These may quote a link in a field of their own.
  if (markup === 'map' || markup === 'svg' || markup === 'gpx') return markup;
  if (!/^[{[<]/.test(head) && hasRowsOfNumbers(head)) return 'csv';
  if (/^([\s[]*\{\s*"|\/[/*])/.test(head)) return 'json';
  if (isLink(text)) return 'link';
  if (markup) return markup;
  if (/^([{[]|$)|"\s{0,9}:/.test(head)) return 'json';
  return isTable(head) ? 'csv' : 'text';
}

function kindOfMarkup(head: string): FileKind {
  const root = /<(?:!doctype\s+)?(\w+)/i.exec(head.replace(/<!--.*?(-->|$)/gs, ''));
  // With no root in sight, the importer is the one to say what is wrong.
  return root ? (XML_ROOTS.get(root[1].toLowerCase()) ?? 'xml') : 'map';
}

/** Whatever title or comments stand above them. */
function hasRowsOfNumbers(head: string): boolean {
  const isNumbers = (line: string): boolean =>
    !/[{}[\]]|"\s*:/.test(line) &&
    line.split(/[,;|\s]/).filter((cell) => /^"?[-+−]?\.?\d[-+\d.e]*°?"?$/i.test(cell)).length > 1;
  const lines = head.split(/[\r\n]+/);
  return lines.filter(isNumbers).length > Math.max(2, lines.length / 4);
}

function isTable(head: string): boolean {
  const rows = head.trimEnd().split('\n', 3);
  return [',', ';', '\t'].some((separator) => {
    const [first, ...rest] = rows.map((row) => row.split(separator).length);
    return first > 1 && rest.length > 0 && rest.every((cells) => cells === first);
  });
}

export function kindOfJson(data: unknown): FileKind {
  if (!Array.isArray(data)) return isObject(data) ? kindOfObject(data) : 'json';
  const isDrive = (item: unknown): boolean => isObject(item) && kindOfObject(item) === 'drive';
  return data.length === 0 || data.some(isDrive) ? 'drives' : 'json';
}

/**
 * A file may carry fields of its own, so whole shapes are tried before single fields. One with a
 * field missing or misspelt still gets its kind, so that its reader can name the mistake.
 */
function kindOfObject(data: Record<string, unknown>): FileKind {
  const { checkpoints, walls, inputs } = data;
  const keys = Object.keys(data).slice(0, KEYS_READ);
  const has = (...names: string[]): boolean => names.some((name) => name in data);
  const hasList = (name: string): boolean =>
    keys.some((key) => Array.isArray(data[key]) && isNearMiss(key, name));

  if (Array.isArray(checkpoints) && Array.isArray(walls))
    return checkpoints.length < 2 ? 'draft' : 'track';
  if (Array.isArray(inputs) || typeof inputs === 'string') return 'drive';
  if (data.format === 2 && Array.isArray(data.roads)) return 'track';
  if (typeof data.type === 'string' && GEOJSON_TYPES.test(data.type)) return 'geojson';
  if (isBackup(data)) return 'backup';
  if (isTiledJson(data)) return data.type === 'map' || has('layers') ? 'map' : 'tileset';
  if (has('checkpoints', 'walls') || hasList('checkpoints') || hasList('roads')) return 'track';
  if (has('inputs', 'track', 'claim') || hasList('inputs')) return 'drive';
  if (has('tuning')) return 'setup';
  if (has('wallHits', 'ticksSimulated') || (has('ok') && has('problems'))) return 'result';
  if (has('name') && has('version', 'scripts', 'dependencies', 'devDependencies')) return 'package';
  if (keys.some((key) => !(data[key] instanceof Object) && isTuningKey(key))) return 'tuning';
  return keys.length === 0 ? 'emptyJson' : 'json';
}

function isTuningKey(key: string): boolean {
  // A short key is one slip away from too many other words.
  return TUNING_KEYS.some((known) =>
    known.length > 5 ? isNearMiss(key, known) : key.toLowerCase() === known,
  );
}
