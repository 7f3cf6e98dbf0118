import type { Drive } from '../formats/drive.ts';
import type { Game } from './game.ts';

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
