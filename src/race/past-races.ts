import type { Drive } from '../formats/drive.ts';
import type { Course } from '../sim/course.ts';
import type { Session } from './session.ts';

/** The races that have been left behind, so that a restart does not lose a drive. */
export class PastRaces {
  previous: Session | undefined;
  /** For each course, the last that had a finished lap or a result. */
  private readonly lastWithResult = new WeakMap<Course, Session>();
  private readonly followed = new WeakMap<Drive, number>();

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
    const session = lapped ?? sessions[0];
    if (!session)
      return (
        current.bestOf(0, current.drifts ? 'drift' : 'score') ?? current.bestOf(0, 'standing')
      )?.drive;
    const [car] = session.followed.value;
    const isCut = lapped && lapped.phase.value !== 'decided';
    const drive = session.drive(isCut ? session.timings[car].lapsDone : undefined, car);
    if (session.ending.players.length > session.players.length) this.followed.set(drive, car);
    return drive;
  }

  /** The player's car, in a latest drive that had players on other machines. Its file does not say. */
  followedIn(drive: Drive): number | undefined {
    return this.followed.get(drive);
  }
}
