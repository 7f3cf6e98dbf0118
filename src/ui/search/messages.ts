import type { Draft } from '../../formats/track-file.ts';
import { Tape } from '../../sim/tape.ts';

/** With no `job`, it only cancels the one before. The track is sent only when it has changed. */
export interface Request {
  id: number;
  job?: string;
  track?: Draft;
  vehicleId?: string;
  rest?: unknown[];
}

export interface Reply {
  id: number;
  done: boolean;
  value: unknown;
  /** Why the job was given up, in place of its result. */
  refusal?: string;
}

/** A message keeps a tape's fields but not its class. */
export function withTapes<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return data;
  if ('commands' in data && 'ends' in data) return Object.assign(new Tape(), data);
  for (const key in data) data[key] = withTapes(data[key]);
  return data;
}
