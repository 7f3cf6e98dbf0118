import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { parseJson } from '../../src/formats/json.ts';

test.each([
  ['{\n  "a": 1, // why\n  "b": 2\n}', 'line 2, column 11: comments are not allowed'],
  ['{\r\n/* why */\r\n}', 'line 2, column 1: comments are not allowed'],
  ['{\n# why\n}', 'line 2, column 1: comments are not allowed'],
  ['{\r\n  "a": 1,\r\n}', 'line 2, column 9: a trailing comma is not allowed'],
  ['[\n[1,\n\n]]', 'line 2, column 3: a trailing comma is not allowed'],
  ['{"a": 1\n "b": 2}', 'line 2, column 2: expected a comma'],
  ["{'a': 1}", "line 1, column 2: unexpected 'a'; text needs straight double quotes"],
  ['{“a”: 1}', 'line 1, column 2: unexpected “a”; text needs straight double quotes'],
  ['{"a":\u00a01}', 'line 1, column 6: an invisible character, U+00A0'],
  ['{"a": .5}', 'line 1, column 7: a malformed number'],
  ['{"a": "C:\\maps"}', 'line 1, column 7: a backslash in text must be doubled'],
  ['{"a": [\n1,', 'line 2, column 3: it ends too soon, and may be cut off'],
  ['{"inputs": "LZB', 'line 1, column 12: it ends too soon, and may be cut off'],
  ['[NaN]', 'line 1, column 2: JSON has no NaN'],
  ['{}\n{}', 'line 2, column 1: there is more after the end'],
  ['['.repeat(1e6), 'line 1, column 501: nested too deeply'],
])('a fault has its line and its cause (%#)', (text, message) => {
  expect(() => parseJson(text)).toThrow(`not valid JSON (${message})`);
});

test('whatever the engine refuses is given a line', () => {
  const stray = fc.constantFrom(...'{}[],:"\\/*-+.eE01u\n\r\t\v\f\0\u00a0\u2028\ufeff ', '');
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), stray), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.json(), edits, (sound, changes) => {
      const text = changes.reduce((all, [place, cut, added]) => {
        const at = place % (all.length + 1);
        return all.slice(0, at) + added + all.slice(at + cut);
      }, sound);
      try {
        expect(parseJson(text)).toEqual(JSON.parse(text));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^not valid JSON \(line \d+, column \d+: .+\)$|empty/);
      }
    }),
    { numRuns: 3000 },
  );
});
