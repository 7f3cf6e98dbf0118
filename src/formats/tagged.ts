import * as v from 'valibot';
import { isObject, oneOf, type Schema } from './schema.ts';

type Tagged<Kinds extends Record<string, Schema<object>>> = {
  [Type in keyof Kinds]: { type: Type } & v.InferOutput<Kinds[Type]>;
}[keyof Kinds];

/** An object whose `type` says which of these schemas its other fields keep to. */
export function tagged<Kinds extends Record<string, Schema<object>>>(
  kinds: Kinds,
): Schema<Tagged<Kinds>> {
  const unknown = v.object({ type: oneOf(Object.keys(kinds)) }, 'must be an object with a type');
  const schemas = new Map<unknown, Schema<object>>(
    Object.entries(kinds).map(([type, rest]) => [
      type,
      v.pipe(
        v.custom<Record<string, unknown>>(isObject),
        v.transform(({ type: _, ...others }): unknown => others),
        rest,
        v.transform((others) => ({ type, ...others })),
      ),
    ]),
  );
  return v.lazy((input) => (isObject(input) && schemas.get(input.type)) || unknown) as Schema<
    Tagged<Kinds>
  >;
}
