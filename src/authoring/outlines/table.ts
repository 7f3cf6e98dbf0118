// A table of numbers, as spreadsheets and loggers of any country write it.

import { dsvFormat } from 'd3-dsv';

/** In order of preference, since a comma may also be a decimal mark. */
const SEPARATORS = ['\t', ';', '|', ' ', ','];
/** Characters at the start of a file that show its separator. */
const SAMPLE = 50_000;
const NUMBER = /^[-+−]?([.,]?\d|\d[\d.,'’\s]*\d|[.,]\d+)\.?(e[-+]?\d+)?\s?[°m]?$/i;
const THOUSANDS = { ',': /^\D?[1-9]\d{0,2}(,\d{3})+$/, '.': /^\D?[1-9]\d{0,2}(\.\d{3})+$/ };

export interface Table {
  /** Trimmed cells. A row's index is its line's, from 0. */
  rows: string[][];
  /** NaN for a cell that holds no number. */
  numberOf(cell: string | undefined): number;
}

export function tableOf(text: string): Table {
  const sample = text.slice(0, SAMPLE);
  const counts = SEPARATORS.map((each) => rowsOf(sample, each).filter(isData).length);
  const most = Math.max(...counts);
  const rows = rowsOf(text, SEPARATORS[counts.findIndex((count) => count >= 0.8 * most)]);
  const hasCommas = hasDecimalCommas(rows.filter(isData).flat());
  const grouping = hasCommas ? /[.'’\s°m]/g : /[,'’\s°m]/g;
  return {
    rows,
    numberOf(cell = '') {
      if (!NUMBER.test(cell)) return Number.NaN;
      // A mark that is not in a group of three is a decimal one, whatever other cells use.
      const isGrouped = /[.,].*[.,]/.test(cell) || THOUSANDS[hasCommas ? '.' : ','].test(cell);
      const digits = cell.replace(isGrouped ? grouping : /['’\s°m]/g, '');
      return Number(digits.replace(',', '.').replace('−', '-'));
    },
  };
}

export function isData(row: string[]): boolean {
  return !isComment(row) && row.filter((cell) => NUMBER.test(cell)).length >= 2;
}

/** A spreadsheet's errors, such as #N/A and #REF!, are not comments. */
export function isComment([first = '']: string[]): boolean {
  return /^(#(?!N\/A$|[A-Z/0]+[!?]$)|%|\/\/)/.test(first);
}

function rowsOf(text: string, separator: string): string[][] {
  const plain = separator === ' ' ? text.replace(/ +/g, ' ').replace(/^ /gm, '') : text;
  return dsvFormat(separator).parseRows(plain, (row) => row.map((cell) => cell.trim()));
}

/** The cells that can be read only one way decide. With none, a comma is the decimal mark. */
function hasDecimalCommas(cells: string[]): boolean {
  let [commas, points, anyComma] = [0, 0, false];
  for (const cell of cells) {
    if (!NUMBER.test(cell)) continue;
    const [comma, point] = [cell.lastIndexOf(','), cell.lastIndexOf('.')];
    anyComma ||= comma >= 0;
    if (comma > point && !THOUSANDS[','].test(cell)) commas++;
    if (point > comma && !THOUSANDS['.'].test(cell)) points++;
  }
  return commas === points ? anyComma : commas > points;
}
