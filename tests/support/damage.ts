// Arbitraries that make a few edits to a sound sample, so that most of it still gets read.

import fc from 'fast-check';

export const numbers = fc.oneof(
  fc.integer({ min: -50, max: 750 }),
  fc.constantFrom(0, -0, 5e-324, 1e-9, 0.5, 4096, 1e5, -1e6, 1e6, 1e308, Infinity, Number.NaN),
);
const values = fc.oneof(
  { weight: 6, arbitrary: numbers },
  { weight: 1, arbitrary: fc.constantFrom(undefined, null, true, [], {}) },
  { weight: 1, arbitrary: fc.constantFrom('a\nb', 'a\u2028b', 'constructor', 'x'.repeat(9999)) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);
const FEW = { minLength: 1, maxLength: 3 };

function pathsIn(data, path = []) {
  if (typeof data !== 'object' || data === null) return [path];
  return [path, ...Object.keys(data).flatMap((key) => pathsIn(data[key], [...path, key]))];
}

function replaced(data, [key, ...rest], value) {
  if (key === undefined) return value;
  if (typeof data !== 'object' || data === null) return data;
  const copy = Array.isArray(data) ? [...data] : { ...data };
  return Object.assign(copy, { [key]: replaced(data[key], rest, value) });
}

/** Parts of the data are replaced, removed, or overwritten with other parts of it. */
export function damagedData(sample) {
  const paths = fc.noBias(fc.constantFrom(...pathsIn(sample)));
  const parts = paths.map((path) => path.reduce((data, key) => data[key], sample));
  const edit = fc.tuple(
    paths,
    fc.oneof({ weight: 5, arbitrary: values }, { weight: 1, arbitrary: parts }),
  );
  return fc
    .array(edit, FEW)
    .map((edits) => edits.reduce((data, [path, value]) => replaced(data, path, value), sample));
}

/** Characters are typed, lost or repeated, or the end is cut off. */
export function damagedText(sample) {
  const place = fc.noBias(fc.nat(sample.length));
  const typed = fc.oneof(
    fc.constantFrom(...'0123456789-.e ', ''),
    fc.constantFrom(...'"\\<>&/{}[],:#=_\n\0\u2028é🏁', '\ud800', 'e999', '&#0;', '<!--', '%20'),
    place.map((from) => sample.slice(from, from + 40)),
  );
  const edit = fc.tuple(place, fc.constantFrom(0, 0, 1, 1, 1, 20, sample.length), typed);
  const apply = (text, [at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost);
  return fc.array(edit, FEW).map((edits) => edits.reduce(apply, sample));
}
