import { InputError, joinFields } from '../../formats/input-error.ts';
import { parseJson } from '../../formats/json.ts';
import { isObject } from '../../formats/schema.ts';
import { checkDegrees, projected } from './globe.ts';
import type { Figure, Outline, Place } from './line.ts';

/** How many lists lie round each line of a geometry's coordinates. */
const DEPTHS = new Map([
  ['LineString', 0],
  ['MultiLineString', 1],
  ['Polygon', 1],
  ['MultiPolygon', 2],
]);
/** Beside a line, an area is more likely to be the grounds or a building. */
const AREA_WEIGHT = 0.4;
const DEEPEST = 20;

export function readGeoJson(text: string): Outline {
  const data = parseJson(text);
  // Older files may name a projection, whose coordinates are metres.
  const crs = isObject(data) && isObject(data.crs) ? data.crs.properties : undefined;
  const system = isObject(crs) && typeof crs.name === 'string' ? crs.name : 'CRS84';
  const isProjected = !/CRS:?8[34]|\b4\d{3}$/i.test(system);
  const figures: Figure[] = [];
  const points: [position: unknown, field: string][] = [];

  const placeOf = (position: unknown, field: string): Place => {
    const [x, y] = Array.isArray(position) ? position : [];
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new InputError(field, 'must be a longitude and a latitude, as two numbers');
    if (!isProjected) checkDegrees(x, y, field);
    return { x, y: isProjected ? -y : y, width: 1 };
  };
  const linesOf = (list: unknown, depth: number, field: string): Place[][] => {
    if (!Array.isArray(list)) throw new InputError(field, 'must be a list');
    if (depth === 0) return [list.map((position, i) => placeOf(position, `${field}[${i}]`))];
    return list.flatMap((inner, i) => linesOf(inner, depth - 1, `${field}[${i}]`));
  };
  const visit = (node: unknown, field: string, level: number, outerName?: string): void => {
    if (!isObject(node)) return;
    if (level > DEEPEST) throw new InputError('', 'its collections are nested too deeply');
    const name = nameOf(node.properties) ?? outerName;
    visit(node.geometry, joinFields(field, 'geometry'), level + 1, name);
    for (const key of ['features', 'geometries']) {
      const members = node[key];
      if (Array.isArray(members))
        for (const [i, member] of members.entries())
          visit(member, joinFields(field, `${key}[${i}]`), level + 1, name);
    }
    const type = typeof node.type === 'string' ? node.type : '';
    if (type === 'Point') points.push([node.coordinates, joinFields(field, 'coordinates')]);
    const depth = DEPTHS.get(type);
    if (depth === undefined) return;
    const closed = type.endsWith('Polygon');
    for (const places of linesOf(node.coordinates, depth, joinFields(field, 'coordinates')))
      figures.push({ places, closed, name, weight: closed ? AREA_WEIGHT : 1 });
  };

  visit(data, '', 0);
  // Some loggers write each fix as a feature of its own.
  if (figures.length === 0 && points.length > 2)
    figures.push({ places: points.map((point) => placeOf(...point)), closed: false, weight: 1 });
  if (figures.length === 0)
    throw new InputError('', 'this GeoJSON has no LineString or Polygon to make a road of');
  return { figures: isProjected ? figures : projected(figures), isInMetres: true };
}

function nameOf(properties: unknown): string | undefined {
  if (!isObject(properties)) return undefined;
  const { name, Name, NAME, title } = properties;
  return [name, Name, NAME, title].find((value) => typeof value === 'string');
}
