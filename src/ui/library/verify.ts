import type { Drive } from '../../formats/drive.ts';
import { Refusal } from '../../formats/refusal.ts';
import type { Game } from '../../play/game.ts';
import { type Review, reviewInSteps } from '../../play/review.ts';

/** Milliseconds of work between frames, and in all. */
const SLICE_MS = 25;
const PATIENCE_MS = 20_000;

/** Re-drives a drive without freezing the page. */
export async function verify(drive: Drive): Promise<Review> {
  const steps = reviewInSteps(drive);
  for (let spent = 0; spent < PATIENCE_MS; await new Promise((resume) => setTimeout(resume))) {
    const began = performance.now();
    while (performance.now() < began + SLICE_MS) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    spent += performance.now() - began;
  }
  throw new Refusal(
    '',
    `it takes over ${PATIENCE_MS / 1000} s to re-drive; check it with slipline run`,
  );
}

/** What the player means by "this drive". `toLastLap` leaves out a lap that is not finished. */
export function latestDrive(game: Game, toLastLap: boolean): Drive | undefined {
  if (game.replay.value) return game.replay.value.review.drive;
  const current = game.session.value;
  const sessions = [current, game.previous].filter(
    (each) =>
      each?.hasStarted &&
      each.world.mode === current.world.mode &&
      each.world.course === current.world.course,
  );
  const lapped = toLastLap
    ? sessions.find((each) => each?.timings[0].lapsDone || each?.phase.value === 'decided')
    : undefined;
  const isCut = lapped && lapped.phase.value !== 'decided';
  return (
    (lapped ?? sessions[0])?.drive(isCut ? lapped.timings[0].lapsDone : undefined) ??
    (game.judges.value[0].best('score') ?? game.judges.value[0].best('standing'))?.drive
  );
}
