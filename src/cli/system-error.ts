import { getSystemErrorMap } from 'node:util';

const PLAINER: Record<string, string> = { EISDIR: 'is a directory, not a file' };

/** The cause alone, without the code and the call that Node puts round it. */
export function causeOf(error: unknown): string {
  const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
  return PLAINER[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}
