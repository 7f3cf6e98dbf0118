// Fields that the rows of several tables have.

import * as v from 'valibot';
import { fields, flag, list, type Schema, text } from '../formats/schema.ts';
import type { MedalTargets } from '../race/medals.ts';

const MOST_ROUNDS = 16;

export const timestamp: Schema<string> = v.pipe(text, v.isoTimestamp('must be a date and time'));

/** One for each round of a career event, not yet read. */
export const roundDrives: Schema<unknown[]> = list(v.unknown(), MOST_ROUNDS);

export function medalTargets(figure: Schema<number>): Schema<MedalTargets> {
  const isScore = v.optional(flag);
  return fields({ bronze: figure, silver: figure, gold: figure, top: figure, isScore });
}
