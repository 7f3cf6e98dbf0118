import * as v from 'valibot';
import { checkSize } from '../../formats/file-size.ts';
import { InputError, within } from '../../formats/input-error.ts';
import { parseJson } from '../../formats/json.ts';
import { LIMITS } from '../../formats/limits.ts';
import { oneOf, parse, positive, type Schema, shorten, text, whole } from '../../formats/schema.ts';
import { isTiledXml } from '../../formats/tiled-detect.ts';
import { type Draft, parseDraft } from '../../formats/track-file.ts';
import { LANDSCAPES } from '../../sim/track.ts';
import { hasErrors } from '../problems.ts';
import { assignRoles } from './assign-roles.ts';
import { groundOf } from './ground.ts';
import { type LayerUse, layerUses } from './layer-uses.ts';
import { drawnLayout, guidedLayout, onGround, type RoadOptions } from './layout.ts';
import { asNumber, parseMap, type TiledMap } from './map.ts';
import { piecesOf } from './pieces.ts';
import { Remarks, type Report } from './remarks.ts';
import type { LayerRoles } from './roles.ts';
import { tmxToJson } from './tmx.ts';

export interface ImportOptions extends RoadOptions {
  /** Units to a pixel. */
  scale?: number;
  /** For a map that has no `name` property: its file's name, without the extension. */
  name?: string;
  layers?: LayerRoles;
}

/** Every remark is one line, fit to show. */
export interface Imported {
  draft: Draft;
  /** What the map has and the draft does not. */
  skipped: string[];
  /** What a track needs and the map does not have. */
  missing: string[];
  /** What was scaled, moved or assumed. */
  notes: string[];
  layers: LayerUse[];
}

export const MAX_SCALE = 1000;
/** Those in which objects lie as they are drawn. */
const FLAT_ORIENTATIONS = ['orthogonal', 'staggered', 'hexagonal'];

/** Takes the text of a .tmx, .tmj or .json map. */
export function importTiled(source: string, options: ImportOptions = {}): Imported {
  checkSize(source.length);
  const scale = within('scale', () => parse(v.optional(positive(MAX_SCALE)), options.scale));
  const map = parseMap(isTiledXml(source) ? tmxToJson(source) : parseJson(source));
  checkOrientation(map);
  const report = newReport();
  const drawn = piecesOf(assignRoles(map, options.layers ?? new Map(), report), report);
  const ground = groundOf(map, drawn, scale);
  const pieces = onGround(drawn, ground, report.skipped);
  const layers = layerUses(map, pieces, report.notes);
  const details = { format: 2, size: ground.size, ...detailsOf(map, options, report.notes) };
  const imported = (layout: object, own: Report): Imported => {
    const draft = parseDraft({ ...details, ...layout });
    return {
      draft,
      skipped: [...report.skipped.lines(), ...own.skipped.lines()],
      missing: missingFrom(draft),
      notes: [...ground.notes, ...report.notes.lines(), ...own.notes.lines()],
      layers,
    };
  };
  const [ofRoad, ofDrawing] = [newReport(), newReport()];
  const layout = guidedLayout(pieces, ground, options, ofRoad);
  const withRoad = layout && imported(layout, ofRoad);
  const wasAskedFor = pieces.guides.some(({ by }) => by === 'choice');
  if (withRoad && (wasAskedFor || !hasErrors(withRoad.draft))) return withRoad;
  for (const option of ['width', 'reverse'] as const)
    if (options[option]) ofDrawing.notes.add('ignored, as no road was laid from waypoints', option);
  // A road that nobody asked for, and that cannot be driven, gives way to gates if there are any.
  const asDrawn = imported(drawnLayout(pieces, ground, ofDrawing), ofDrawing);
  return withRoad && asDrawn.draft.checkpoints.length < 2 ? withRoad : asDrawn;
}

function newReport(): Report {
  return { skipped: new Remarks(), notes: new Remarks() };
}

function checkOrientation({ orientation }: TiledMap): void {
  if (FLAT_ORIENTATIONS.includes(orientation)) return;
  const reason = `must be orthogonal, not "${shorten(orientation)}": a track's rects cannot be skewed`;
  throw new InputError('orientation', reason);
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

function missingFrom({ checkpoints: { length }, start, roads }: Draft): string[] {
  const missing: string[] = [];
  if (roads) return missing;
  if (length < 2)
    missing.push(`checkpoints: a track needs at least 2 gates, and this has ${length}`);
  if (!start) missing.push('start: without one, the car starts in the last gate');
  return missing;
}
