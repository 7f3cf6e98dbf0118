import { readInput } from './input.ts';
import { TRACK } from './read-setup.ts';

export function readJson<T>(path: string, use: (data: unknown) => T): Promise<T> {
  return readInput(path, TRACK, ({ data }) => use(data));
}
