/** Input that cannot be used. The message names the field and the cause, and is fit to show. */
export class InputError extends Error {
  constructor(
    /** Such as `walls[3].w`; empty when the whole input is at fault. */
    readonly field: string,
    readonly reason: string,
  ) {
    super(field ? `${field}: ${reason}` : reason);
  }
}

export function joinFields(outer: string, inner: string): string {
  return outer && inner && !inner.startsWith('[') ? `${outer}.${inner}` : outer + inner;
}

/** Reads a part of a file, so that a refusal names its field from the top of the file. */
export function within<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError)
      throw new InputError(joinFields(field, error.field), error.reason);
    throw error;
  }
}
