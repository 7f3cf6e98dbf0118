import type { Drive } from '../formats/drive.ts';
import type { Course } from '../sim/course.ts';
import type { Session } from './session.ts';

/** The races that have been left behind, so that a restart does not lose a drive. */
export class PastRaces {
  previous: Session | undefined;
  /** For each course, the last that had a finished lap or a result. */
  private readonly lastWithResult = new WeakMap<Course, Session>();

  leave(session: Session): void {
    if (session.hasStarted) this.previous = session;
    if (session.hasResult) this.lastWithResult.set(session.world.course, session);
  }

  /** What the player means by "this drive". `toLastLap` leaves out a lap that is not finished. */
  latestDrive(current: Session, toLastLap: boolean): Drive | undefined {
    const { mode, course } = current.world;
    const sessions = [current, this.previous, this.lastWithResult.get(course)].filter(
      (each) => each?.hasStarted && each.world.mode === mode && each.world.course === course,
    );
    const lapped = toLastLap ? sessions.find((each) => each?.hasResult) : undefined;
    const isCut = lapped && lapped.phase.value !== 'decided';
    return (
      (lapped ?? sessions[0])?.drive(isCut ? lapped.timings[0].lapsDone : undefined) ??
      (current.bestOf(0, current.drifts ? 'drift' : 'score') ?? current.bestOf(0, 'standing'))
        ?.drive
    );
  }
}
