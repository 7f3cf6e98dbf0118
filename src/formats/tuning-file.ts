import * as v from 'valibot';
import type { Parameters, Tuning } from '../sim/tuning.ts';
import { between, fields, parse, whole } from './schema.ts';

/** The full tuning: a key that is left out keeps its value in `base`, or else its default. */
export function parseTuning(data: unknown, parameters: Parameters, base: Tuning = {}): Tuning {
  const entries = Object.entries(parameters).map(
    ([key, each]) =>
      [
        key,
        v.optional((each.options ? whole : between)(each.min, each.max), base[key] ?? each.default),
      ] as const,
  );
  return parse(fields(Object.fromEntries(entries)), data);
}
