import { InputError } from '../formats/input-error.ts';
import { RELEASE, type RoomRequest, requestSchema } from '../formats/room-requests.ts';
import { isObject, parse, shorten } from '../formats/schema.ts';
import { SERVER_LIMITS } from './limits.ts';
import { Refused } from './refusal.ts';

export type RequestOf<Type extends RoomRequest['type']> = Extract<RoomRequest, { type: Type }>;

export function badMessage(cause: string): Refused {
  return new Refused('bad message', `The server could not accept a message: ${cause}.`);
}

/** Throws `Refused`. Only from one who `mayBeLarge` is a large message read at all. */
export function readRequest(text: string, bytes: number, mayBeLarge: boolean): RoomRequest {
  const { messageBytes, trackMessageBytes } = SERVER_LIMITS;
  checkSize(bytes, mayBeLarge ? trackMessageBytes : messageBytes);
  try {
    const data: unknown = JSON.parse(text);
    const { type, release } = isObject(data) ? data : ({} as Record<string, unknown>);
    if (type !== 'track') checkSize(bytes, messageBytes);
    // The rest of another release's greeting may be of any shape.
    if (type === 'hello' && typeof release === 'string' && release !== RELEASE)
      throw otherRelease(shorten(release));
    return parse(requestSchema, data);
  } catch (error) {
    if (error instanceof SyntaxError) throw badMessage('it is not JSON');
    throw error instanceof InputError ? badMessage(error.message) : error;
  }
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw badMessage(`it is over ${limit / 1024} kB`);
}

function otherRelease(release: string): Refused {
  const isOlder = release.localeCompare(RELEASE, 'en', { numeric: true }) < 0;
  const remedy = isOlder
    ? 'Reload the page to update it.'
    : 'Ask whoever runs the server to update it.';
  return new Refused(
    'release',
    `This page is Slipline ${release}, and the server is Slipline ${RELEASE}. ${remedy}`,
  );
}
