import { InputError } from '../../formats/input-error.ts';
import { shorten } from '../../formats/schema.ts';
import { boundsOf } from '../bounds.ts';
import { checkDegrees, projected } from './globe.ts';
import { extentOf, type Figure, type Outline, type Place } from './line.ts';
import { isComment, isData, type Table, tableOf } from './table.ts';

interface Columns {
  x: number;
  y: number;
  z?: number;
  /** Their sum is the road's width. */
  widths: number[];
  /** What the header says that x and y are. */
  axes: 'degrees' | 'plane' | 'unnamed';
  /** Metres to the unit of each column whose name gives one. */
  units?: (number | undefined)[];
}

/** In metres, which a column is in unless its name has one of these words. */
const UNITS = new Map([
  ['km', 1000],
  ['cm', 0.01],
  ['mm', 0.001],
  ['ft', 0.3048],
  ['feet', 0.3048],
]);
/** Other words in a column's name that say nothing of which it is. */
const FILLER =
  /^(m|met(er|re)s?|px|deg(rees?)?|dd|decimal|gps|wgs|pos(ition)?|coord(inate)?s?|cent(er|re)|point|world|ref|utm)$/;
const NAMES = {
  longitude: /^(lon|long|lng|longitude)$/,
  latitude: /^(lat|latitude)$/,
  x: /^(x|east|easting)$/,
  y: /^(y|north|northing)$/,
  z: /^z$/,
  width: /^(w|(track|road|total)?width)$/,
  side: /^(w|wtr|(track)?width)(left|right|l|r)$|^(left|right)(width)?$/,
};
/** No circuit is this small in metres, or much larger in degrees. */
const DEGREES_EXTENT = 0.3;
/** Lines in which a header is looked for. */
const HEADER_LINES = 200;
const NAME_THEM = 'name the columns x and y, or latitude and longitude, in a line above them';

export function readCsv(text: string): Outline {
  const table = tableOf(text);
  const { rows } = table;
  const last = rows.findLastIndex(isData);
  if (last < 0) throw new InputError('', 'this table has no rows of two or more numbers');
  const top = rows.slice(0, Math.min(last, HEADER_LINES)).findIndex(namedColumns);
  const header: string[] | undefined = rows[top];
  // A title may hold numbers too, but seldom in the same cells.
  const shapeOf = (row: string[]): string =>
    row
      .slice(0, 4)
      .map((cell) => Number.isNaN(table.numberOf(cell)))
      .join();
  const shape = shapeOf(rows[last]);
  const first = header ? top + 1 : rows.findIndex((row) => isData(row) && shapeOf(row) === shape);
  const columns = (header && namedColumns(header)) ?? unnamedColumns(table, first);
  const given = placesOf(table, columns, first, header);
  checkHeight(table, columns, given);
  const { x, y, w, h } = boundsOf(given);
  const [farX, farY] = [Math.max(-x, x + w), Math.max(-y, y + h)];
  const figureOf = (places: Place[]): Figure[] => [{ places, closed: false, weight: 1 }];
  const looksLikeDegrees =
    extentOf(given) < DEGREES_EXTENT && Math.max(farX, farY) <= 180 && Math.min(farX, farY) <= 90;
  if (columns.axes !== 'degrees' && !looksLikeDegrees)
    return { figures: figureOf(given.map((at) => ({ ...at, y: -at.y }))), isInMetres: true };
  if (columns.axes === 'unnamed' && Math.max(farX, farY) <= 90) {
    const reason = `these look like degrees, and either column could be the latitude; ${NAME_THEM}`;
    throw new InputError(`line ${first + 1}`, reason);
  }
  const places = farY > 90 ? given.map((at) => ({ ...at, x: at.y, y: at.x })) : given;
  return { figures: projected(figureOf(places)), isInMetres: true };
}

/** Games often have y up, and nothing in the file says which way their z points. */
function checkHeight({ rows, numberOf }: Table, columns: Columns, places: Place[]): void {
  const { z, axes } = columns;
  if (z === undefined || axes !== 'plane') return;
  const depths = rows.map((row) => ({ x: numberOf(row[z]), y: 0 })).filter(({ x }) => x);
  if (extentOf(depths) * metresIn(columns, z) > 3 * boundsOf(places).h)
    throw new InputError('', 'y looks like the height; name the column that points north y');
}

function metresIn({ axes, units }: Columns, column: number): number {
  return (axes === 'plane' && units?.[column]) || 1;
}

function namedColumns(row: string[]): Columns | undefined {
  // A comment's mark may be a cell of its own, where spaces separate them.
  const cells = row.slice(/^(#|%|\/\/)$/.test(row[0]) ? 1 : 0).map((cell) =>
    cell
      .slice(0, 100)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase(),
  );
  const wordsOf = (text: string): string[] => text.match(/[a-z]+/g) ?? [];
  const units = cells.map((cell) =>
    wordsOf(cell)
      .map((word) => UNITS.get(word))
      .find(Boolean),
  );
  const names = cells.map((cell) =>
    wordsOf(cell.replace(/[([].*/, ''))
      .filter((word) => !UNITS.has(word) && !FILLER.test(word))
      .join(''),
  );
  const all = (name: RegExp): number[] => names.flatMap((each, i) => (name.test(each) ? i : []));
  const sides = all(NAMES.side);
  const widths = sides.length === 2 ? sides : all(NAMES.width).slice(0, 1);
  const pair = (axes: Columns['axes'], ...wanted: RegExp[]): Columns | undefined => {
    const [[x], [y]] = wanted.map(all);
    return x === undefined || y === undefined
      ? undefined
      : { x, y, z: all(NAMES.z)[0], widths, axes, units };
  };
  return pair('degrees', NAMES.longitude, NAMES.latitude) ?? pair('plane', NAMES.x, NAMES.y);
}

/** x and y come first, after any count or clock, and two more columns are widths to each side. */
function unnamedColumns({ rows, numberOf }: Table, first: number): Columns {
  const above = rows[first - 1] ?? [];
  if (!isComment(above) && above.filter(Boolean).length === rows[first].filter(Boolean).length) {
    const reason = `no coordinates among the columns (${shorten(above.join(', '))}); ${NAME_THEM}`;
    throw new InputError(`line ${first}`, reason);
  }
  const data = rows.slice(first).filter(isData);
  const numeric = rows[first].flatMap((cell, i) => (Number.isNaN(numberOf(cell)) ? [] : i));
  if (numeric.length < 2)
    throw new InputError(`line ${first + 1}`, 'must have two numbers, for x and y');
  const valuesOf = (column: number): number[] => data.map((row) => numberOf(row[column]));
  const leading = valuesOf(numeric[0]);
  const step = leading[1] - leading[0];
  const isCount = leading.every(
    (value, i) => i === 0 || Math.abs(value - leading[i - 1] - step) < 0.1 * step,
  );
  const [x, y, ...rest] = numeric.slice(isCount && numeric.length > 2 ? 1 : 0);
  const areWidths = rest.length === 2 && rest.flatMap(valuesOf).every((w) => w > 0 && w < 50);
  return { x, y, widths: areWidths ? rest : [], axes: 'unnamed' };
}

function placesOf(
  { rows, numberOf }: Table,
  columns: Columns,
  from: number,
  header?: string[],
): Place[] {
  const first = rows.findIndex((row, line) => line >= from && isData(row));
  const last = rows.findLastIndex(isData);
  const places: Place[] = [];
  let width = 0;
  rows.forEach((row, line) => {
    if (line < from) return;
    const cells = [row[columns.x], row[columns.y]];
    const [x, y] = cells.map(numberOf);
    // Titles, units and footnotes lie round the data, and a logger with no fix leaves blanks.
    const isAround = (line < first || line > last) && Number.isNaN(x) && Number.isNaN(y);
    const isBlank = !cells[0] && !cells[1];
    if (isAround || isBlank || isComment(row) || row[columns.x] === header?.[columns.x]) return;
    const field = `line ${line + 1}`;
    if (header && row.findLastIndex(Boolean) >= header.length) {
      const reason = `has ${row.length} cells, and the header has ${header.length}; numbers with decimal commas need semicolons between them`;
      throw new InputError(field, reason);
    }
    const bad = [x, y].findIndex((value) => !Number.isFinite(value));
    if (bad >= 0) {
      const fault = cells[bad] ? `must be a number, not "${shorten(cells[bad])}"` : 'is empty';
      throw new InputError(field, `column ${[columns.x, columns.y][bad] + 1} ${fault}`);
    }
    if (columns.axes === 'degrees') checkDegrees(x, y, field);
    const sum = columns.widths.reduce((all, column) => all + Math.abs(numberOf(row[column])), 0);
    if (sum > 0 && sum < Infinity) width = sum;
    places.push({
      x: x * metresIn(columns, columns.x),
      y: y * metresIn(columns, columns.y),
      width,
    });
  });
  const firstWidth = places.find((place) => place.width > 0)?.width ?? 1;
  for (const place of places) place.width ||= firstWidth;
  return places;
}
