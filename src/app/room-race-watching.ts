// How someone who has no car in a room's race chooses whose to watch.

import type { Pad } from '../input/pad.ts';
import { isAbsent } from '../race/absence.ts';
import type { OnlineSession } from '../race/online/online-session.ts';
import { steerOf } from '../sim/command.ts';

/** The share of full lock that counts as a press. */
const FLICK = 0.3;

/** Moves on to the next car that is on the track, or with a `step` of −1 to the one before. */
export function watchNext({ watched, frame, names }: OnlineSession, step: number): void {
  const cars = names.length;
  const inTurn = names.map((_, at) => (watched.value + cars + step * (at + 1)) % cars);
  watched.value = inTurn.find((car) => !isAbsent(frame.commands[car])) ?? watched.value;
}

/** Returns what to call each frame. Steering changes car, on whichever device. */
export function steerWatching(session: OnlineSession, pad: Pad): () => void {
  let held = 0;
  return () => {
    const steer = steerOf(pad.readHeld());
    const step = Math.abs(steer) < FLICK ? 0 : Math.sign(steer);
    if (step && step !== held) watchNext(session, step);
    else if (isAbsent(session.frame.commands[session.watched.value])) watchNext(session, 1);
    held = step;
  };
}
