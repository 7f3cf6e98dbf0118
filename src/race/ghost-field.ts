import { trackContentHash } from '../formats/track-file.ts';
import type { Pose } from '../sim/car.ts';
import { DT } from '../sim/time.ts';
import type { CarModel, World } from '../sim/world.ts';
import type { ShownGhost } from './frame.ts';
import { driveOf, Ghost } from './ghost.ts';
import type { LapJudge } from './lap-judge.ts';
import { MAX_GHOSTS, type NamedGhost } from './named-ghost.ts';
import { sharePaints } from './paints.ts';
import type { Session } from './session.ts';

/** A named ghost in one race. */
export class Opponent implements ShownGhost {
  readonly pose: Pose = { x: 0, y: 0, heading: 0 };
  readonly model: CarModel;
  isOnTrack = false;
  /** Seconds that the first car is behind it, here and now. */
  gap: number | undefined;
  /** The car's lap with which it last set off. */
  private firstLap = 0;

  constructor(
    readonly name: string,
    readonly paint: number,
    readonly ghost: Ghost,
  ) {
    this.model = ghost.model;
  }

  follow({ frame, world, timings: [timing] }: Session): void {
    const { ghost } = this;
    const [car] = world.state.cars;
    const isRacing = car.finishTime === 0 && ghost.runsIn(car.lap);
    const firstLap = ghost.lap === 0 ? 0 : car.lap;
    const expected = firstLap === this.firstLap ? (this.gap ?? 0) : 0;
    const time = world.state.tick * DT - timing.lapStart(firstLap);
    this.firstLap = firstLap;
    this.isOnTrack = isRacing && ghost.poseAt(time - (1 - frame.blend) * DT, this.pose);
    const there = isRacing
      ? ghost.timeAt(car, timing.entry, world.course, time - expected, car.lap - firstLap)
      : undefined;
    this.gap = there === undefined ? undefined : time - there;
  }
}

/** The named ghosts of one race after another. */
export class GhostField {
  opponents: readonly Opponent[] = [];
  private entered: readonly NamedGhost[] = [];
  private session: Session | undefined;
  private readonly traced = new WeakMap<NamedGhost['run'], Ghost>();

  /** Those that the first car finished against stay, whatever its result does to the list. */
  enter(session: Session, named: readonly NamedGhost[], judge?: LapJudge): void {
    const { world, frame } = session;
    const isSameRace = session === this.session;
    if (isSameRace && world.state.cars[0].finishTime > 0) return;
    const entered = named
      .filter(
        (each) => canRun(each, world) && !(each.givesWay && this.isBeaten(each, session, judge)),
      )
      .slice(0, MAX_GHOSTS);
    const isSameField =
      entered.length === this.entered.length &&
      entered.every((each, i) => each === this.entered[i]);
    if (isSameRace && isSameField) return;
    const players = session.players.map(({ car }) => frame.paints[car]);
    const wishes = [...players, ...entered.map(({ paint }) => paint)];
    const paints = sharePaints(wishes, wishes.length).slice(players.length);
    this.session = session;
    this.entered = entered;
    this.opponents = entered.map(
      (each, i) => new Opponent(each.name, Math.max(0, paints[i]), this.ghostOf(each, world)),
    );
    frame.namedGhosts = this.opponents;
  }

  private ghostOf({ run }: NamedGhost, { course }: World): Ghost {
    const ghost = this.traced.get(run) ?? new Ghost(run, course.track);
    this.traced.set(run, ghost);
    return ghost;
  }

  private isBeaten(named: NamedGhost, { world, drifts }: Session, judge?: LapJudge): boolean {
    const { lap, laps, splits, points } = this.ghostOf(named, world);
    const own = judge?.best(drifts ? 'drift' : lap === 0 ? 'standing' : 'flying');
    if (!own || laps > 1) return false;
    return drifts ? own.value > (points ?? 0) : own.value < (splits.at(-1) ?? 0);
  }
}

function canRun({ run }: NamedGhost, { mode, course: { track } }: World): boolean {
  const { scenario } = driveOf(run);
  return (
    scenario.mode === mode &&
    track.checkpoints.length > 0 &&
    trackContentHash(scenario.track) === trackContentHash(track)
  );
}
