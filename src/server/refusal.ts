import type { Refusal } from '../formats/room-messages.ts';

/** Thrown to end a connection. Its message is shown to the player. */
export class Refused extends Error {
  constructor(
    readonly reason: Refusal,
    text: string,
  ) {
    super(text);
  }
}
