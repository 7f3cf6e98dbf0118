import { describe, expect, test } from 'vitest';
import { parseDrive } from '../src/formats/drive-file.ts';
import { redrive } from '../src/race/redrive.ts';

const files = import.meta.glob('./cases/*.json', { eager: true, import: 'default' });

function expectMatch(actual, wanted, tolerance, field) {
  if (Array.isArray(wanted)) {
    expect(actual, field).toHaveLength(wanted.length);
    for (const [i, each] of wanted.entries()) expectMatch(actual[i], each, tolerance, field);
  } else if (typeof wanted === 'object') {
    expect(actual, field).toBeGreaterThanOrEqual(wanted.min);
    expect(actual, field).toBeLessThanOrEqual(wanted.max);
  } else if (typeof wanted === 'number') {
    expect(Math.abs(actual - wanted), `${field} is ${actual}`).toBeLessThanOrEqual(tolerance);
  } else {
    expect(actual, field).toBe(wanted);
  }
}

describe.each(Object.entries(files))('%s', (_file, cases) => {
  test.each(cases)('$name', ({ drive, expect: wanted, tolerance = 0 }) => {
    const result = redrive(parseDrive(drive));
    for (const field of Object.keys(wanted)) {
      expectMatch(result[field], wanted[field], tolerance, field);
    }
  });
});
