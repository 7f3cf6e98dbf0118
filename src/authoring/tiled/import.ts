import * as v from 'valibot';
import { checkSize } from '../../formats/file-size.ts';
import { InputError, within } from '../../formats/input-error.ts';
import { parseJson } from '../../formats/json.ts';
import { LIMITS } from '../../formats/limits.ts';
import { oneOf, parse, positive, type Schema, shorten, text, whole } from '../../formats/schema.ts';
import { isTiledXml } from '../../formats/tiled-detect.ts';
import { type Draft, parseDraft } from '../../formats/track-file.ts';
import type { Rect } from '../../sim/geometry.ts';
import { LANDSCAPES } from '../../sim/track.ts';
import { type Ground, groundOf } from './ground.ts';
import { asNumber, parseMap, type TiledMap } from './map.ts';
import { headingOf, type Piece, type Pieces, piecesOf, type Report } from './pieces.ts';
import { Remarks } from './remarks.ts';
import { tmxToJson } from './tmx.ts';

export interface ImportOptions {
  /** Units to a pixel. */
  scale?: number;
  /** For a map that has no `name` property: its file's name, without the extension. */
  name?: string;
}

/** Every entry of the lists is one line, fit to show. */
export interface Imported {
  draft: Draft;
  /** What the map has and the draft does not. */
  skipped: string[];
  /** What a track needs and the map does not have. */
  missing: string[];
  /** What was scaled, moved or assumed. */
  notes: string[];
}

export const MAX_SCALE = 1000;
/** Those in which objects lie as they are drawn. */
const FLAT_ORIENTATIONS = ['orthogonal', 'staggered', 'hexagonal'];
/** Units: the side of a gate that was drawn as a point, and the depth of one drawn as a line. */
const POINT_GATE = 60;
const LINE_GATE = 20;

/** Takes the text of a .tmx, .tmj or .json map. */
export function importTiled(source: string, options: ImportOptions = {}): Imported {
  checkSize(source.length);
  const scale = within('scale', () => parse(positive(MAX_SCALE), options.scale ?? 1));
  const map = parseMap(isTiledXml(source) ? tmxToJson(source) : parseJson(source));
  checkOrientation(map);
  const report = { skipped: new Remarks(), notes: new Remarks() };
  const pieces = piecesOf(map, report);
  checkCounts(pieces);
  const ground = groundOf(map, pieces, scale);
  const draft = parseDraft({
    ...detailsOf(map, options, report.notes),
    ...layoutOf(pieces, ground, report),
  });
  return {
    draft,
    skipped: report.skipped.lines(),
    missing: missingFrom(draft),
    notes: [...ground.notes, ...report.notes.lines()],
  };
}

function checkOrientation({ orientation }: TiledMap): void {
  if (FLAT_ORIENTATIONS.includes(orientation)) return;
  const reason = `must be orthogonal, not "${shorten(orientation)}": a track's rects cannot slant`;
  throw new InputError('orientation', reason);
}

/** Leaving some out would make a different track, so too many is a refusal. */
function checkCounts({ walls, gates, surfaces }: Pieces): void {
  for (const [field, { length }] of Object.entries({ walls, checkpoints: gates, surfaces })) {
    const limit = LIMITS[field as keyof typeof LIMITS];
    if (length > limit)
      throw new InputError(field, `the map has ${length}, and the limit is ${limit}`);
  }
}

/** A map made for another game may use these properties differently, so none is refused. */
function detailsOf({ properties }: TiledMap, options: ImportOptions, notes: Remarks): object {
  const read = <T>(key: string, schema: Schema<T>, value = properties.get(key)): T | undefined => {
    if (value === undefined) return undefined;
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    notes.add(`the map's ${key} property is ignored`, result.issues[0].message);
    return undefined;
  };
  return {
    name: (read('name', text) ?? (options.name || undefined))?.slice(0, LIMITS.nameLength),
    setting: read('setting', oneOf(LANDSCAPES)),
    laps: read('laps', whole(1, LIMITS.laps), asNumber(properties.get('laps'))),
  };
}

function layoutOf(pieces: Pieces, ground: Ground, { skipped, notes }: Report): object {
  const placed = (all: Piece[]): Piece[] =>
    all.flatMap((piece) => {
      const rect = ground.place(piece.rect);
      const inReach = Object.values(rect).every((value) => Math.abs(value) <= LIMITS.coordinate);
      if (!inReach) skipped.addObject('too large, or too far from the ground', piece.object);
      return inReach ? { ...piece, rect } : [];
    });
  const [start] = placed(pieces.start ? [pieces.start] : []);
  return {
    size: ground.size,
    start: start && { x: start.rect.x, y: start.rect.y, heading: headingOf(start.object, notes) },
    checkpoints: placed(pieces.gates).map((gate) => gateOf(gate, notes)),
    walls: placed(pieces.walls).map(({ rect }) => rect),
    surfaces: placed(pieces.surfaces).map(({ rect, role }) => ({ ...rect, kind: role })),
  };
}

/** Skipping a gate without area would change the route, so it is given some about its centre. */
function gateOf({ rect, object }: Piece, notes: Remarks): Rect {
  const { x, y, w, h } = rect;
  if (w > 0 && h > 0) return rect;
  const side = w > 0 || h > 0 ? LINE_GATE : POINT_GATE;
  notes.addObject(`gates without a width or a height were given ${side} units`, object);
  return { x: w ? x : x - side / 2, y: h ? y : y - side / 2, w: w || side, h: h || side };
}

function missingFrom({ checkpoints: { length }, start }: Draft): string[] {
  const missing: string[] = [];
  if (length < 2)
    missing.push(`checkpoints: a track needs at least 2 gates, and this has ${length}`);
  if (!start) missing.push('start: without one, the car starts in the last gate');
  return missing;
}
