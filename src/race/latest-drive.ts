import type { Drive } from '../formats/drive.ts';
import type { Game } from './game.ts';

/** What the player means by "this drive". `toLastLap` leaves out a lap that is not finished. */
export function latestDrive(game: Game, toLastLap: boolean): Drive | undefined {
  if (game.replay.value) return game.replay.value.review.drive;
  const current = game.session.value;
  const { mode, course } = current.world;
  const sessions = [current, game.previous, game.lastWithResult.get(course)].filter(
    (each) => each?.hasStarted && each.world.mode === mode && each.world.course === course,
  );
  const lapped = toLastLap ? sessions.find((each) => each?.hasResult) : undefined;
  const isCut = lapped && lapped.phase.value !== 'decided';
  const [judge] = game.judges.value;
  return (
    (lapped ?? sessions[0])?.drive(isCut ? lapped.timings[0].lapsDone : undefined) ??
    (judge.best('score') ?? judge.best('standing'))?.drive
  );
}
