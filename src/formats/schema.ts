// Valibot schemas that all formats share, with messages written for the person who made the file.

import leven from 'leven';
import * as v from 'valibot';
import { InputError, joinFields } from './input-error.ts';
import { LIMITS } from './limits.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** Throws a `InputError` for the first fault. */
export function parse<T>(schema: Schema<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : shorten(String(key))))
    .reduce(joinFields, '');
  throw new InputError(field, issue.message);
}

/** Characters that act on a terminal, break a line or reorder it, rather than show. */
export const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Users' text, made fit for a one-line message. */
export function shorten(text: string): string {
  // The cut must not leave half of a surrogate pair.
  const short = text.length > 40 ? `${text.slice(0, 40).replace(/\p{Cs}$/u, '')}…` : text;
  return short.replace(CONTROLS, ' ');
}

export function mustBe(wanted: string): (issue: v.BaseIssue<unknown>) => string {
  return ({ input, received }) =>
    `must be ${wanted}, not ${shorten(typeof input === 'number' ? String(input) : received)}`;
}

export const finite: Schema<number> = v.pipe(
  v.number(mustBe('a number')),
  v.finite(mustBe('a finite number')),
  // Adding 0 turns −0, which JSON cannot write back, into 0.
  v.transform((value) => value + 0),
);

export function between(min: number, max: number): Schema<number> {
  const inRange = (value: number): boolean => value >= min && value <= max;
  return v.pipe(finite, v.check(inRange, mustBe(`from ${min} to ${max}`)));
}

export function whole(min: number, max: number): Schema<number> {
  return v.pipe(between(min, max), v.integer(mustBe('a whole number')));
}

export function positive(max: number): Schema<number> {
  return v.pipe(
    finite,
    v.gtValue(0, mustBe('positive')),
    v.maxValue(max, mustBe(`at most ${max}`)),
  );
}

export const text: Schema<string> = v.string(mustBe('text'));

export const name: Schema<string> = v.pipe(
  text,
  v.maxLength(LIMITS.nameLength, `must be at most ${LIMITS.nameLength} characters long`),
);

/** On or off, as `true` and `false` or as 1 and 0. */
export const flag: Schema<boolean> = v.pipe(
  v.custom<unknown>(
    (value) => value === !!value || value === 0 || value === 1,
    mustBe('true or false'),
  ),
  v.transform(Boolean),
);

export function oneOf<const Option extends string>(options: readonly Option[]): Schema<Option> {
  return v.picklist(options, mustBe(`one of ${options.join(', ')}`));
}

/** The length is checked first, so that an overlong list is refused without being read. */
export function list<T>(item: Schema<T>, max: number = LIMITS.bytes): Schema<T[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, mustBe('a list')),
    v.maxLength(max, ({ received }) => `has ${received} items, and the limit is ${max}`),
    v.array(item),
  );
}

/** Put it first in a file's fields, so that a newer file is refused as such. */
export function formatVersion(newest: number): Schema<number | undefined> {
  const tooNew = ({ received }: v.BaseIssue<unknown>): string =>
    `version ${received} is newer than this Slipline reads (${newest}); update Slipline`;
  return v.optional(v.pipe(whole(1, Number.MAX_SAFE_INTEGER), v.maxValue(newest, tooNew)));
}

type Fields = Record<string, unknown>;
type Output<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * An object with these fields. With `others` as `ignored`, a file may carry fields of its own, but
 * a near miss of a known field is still refused: ignoring it would silently change the meaning.
 */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
  others: 'refused' | 'ignored' = 'refused',
): Schema<Output<Entries>> {
  const known = Object.keys(entries);
  const checkKeys = v.rawCheck<Fields>(({ dataset, addIssue }) => {
    const input = dataset.value as Fields;
    // A newer file has new fields, and its version is the better reason to give.
    if (entries.format && !v.is(entries.format, input.format)) return;
    for (const key of Object.keys(input)) {
      if (Object.hasOwn(entries, key)) continue;
      const meant = known.find((each) => !Object.hasOwn(input, each) && isNearMiss(key, each));
      if (!meant && others === 'ignored') continue;
      const hint = meant ? `did you mean ${meant}?` : `the known ones are ${known.join(', ')}`;
      const path = { type: 'object', origin: 'key', input, key, value: input[key] } as const;
      return addIssue({ message: `unknown field; ${hint}`, path: [path] });
    }
  });
  const shape = v.object(entries, 'is missing') as v.GenericSchema<Fields, Output<Entries>>;
  return v.pipe(v.custom<Fields>(isObject, mustBe('an object')), checkKeys, shape);
}

export function isNearMiss(key: string, known: string): boolean {
  const slips = Math.min(2, Math.floor(known.length / 4));
  if (Math.abs(key.length - known.length) > slips) return false;
  return leven(key.toLowerCase(), known.toLowerCase()) <= slips;
}
