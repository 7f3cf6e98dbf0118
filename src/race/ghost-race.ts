import { signal } from '@preact/signals-core';
import type { Pose } from '../sim/car.ts';
import { DT } from '../sim/time.ts';
import type { Best } from './bests.ts';
import type { Challenger } from './challenge.ts';
import { driveOf, Ghost } from './ghost.ts';
import { GhostField } from './ghost-field.ts';
import { isSameLap, type LapJudge, type Yardstick } from './lap-judge.ts';
import type { NamedGhost } from './named-ghost.ts';
import type { Session } from './session.ts';
import { kindOfLap, type LapKind } from './timing.ts';

const LAP_KINDS: readonly LapKind[] = ['standing', 'flying'];

/** The most tracing that one frame does, in ticks and in milliseconds. */
export const TRACE_TICKS = 4000;
const TRACE_MS = 4;
/** Ticks traced between looks at the time. */
const TRACE_BATCH = 8;

/** Runs a ghost beside the first car, which sets off anew with each of that car's laps, and any named ones. */
export class GhostRace {
  /** The page's own named ghosts, for a drive with no fixture or challenger. */
  readonly guests = signal<readonly NamedGhost[]>([]);
  readonly field = new GhostField();
  /** The ghost as it stands among the named ones. It stays at the finish, where a record replaces it. */
  own: { name: string; ghost: Ghost; gap: number | undefined } | undefined;
  /** The lap that the ghost is driving. */
  best: Best | undefined;
  /** Whether that is the player's own, from another tuning. */
  isEarlier = false;
  /** Seconds that the car is behind the ghost, here and now. */
  gap: number | undefined;
  private readonly pose: Pose = { x: 0, y: 0, heading: 0 };
  /** Where the player's latest ghosts on this track came from. They stay on when the tuning changes. */
  private sources: Partial<Record<LapKind, Yardstick>> = {};
  private ghosts: Partial<Record<LapKind, { best: Best; ghost: Ghost }>> = {};
  /** The lap that `gap` belongs to. */
  private measured: { session: Session; lap: number } | undefined;

  /** `now` gives milliseconds. */
  constructor(private readonly now: () => number = () => 0) {}

  forget(): void {
    this.sources = {};
    this.ghosts = {};
  }

  /** A challenger's ghost comes first; without `judge`, the player's is not shown. */
  update(
    session: Session,
    challenger?: Challenger,
    judge?: LapJudge,
    named?: readonly NamedGhost[],
  ): void {
    const { state, course, vehicles } = session.world;
    const [car] = state.cars;
    const kind = kindOfLap(car.lap);
    const own = session.names.length === 1 && !session.isRecordingFull ? judge : undefined;
    for (const each of LAP_KINDS) {
      const raced = session.drifts && each === 'standing' ? 'drift' : each;
      if (own?.best(raced)) this.sources[each] = own.yardstick();
      const best = challenger ? challenger.bests[raced] : own && this.sources[each]?.best(raced);
      if (!best) this.ghosts[each] = undefined;
      else if (!isSameLap(best, this.ghosts[each]?.best))
        this.ghosts[each] = { best, ghost: new Ghost(best, course.track, own?.startOf(best)) };
    }
    const guests = own && !challenger ? this.guests.value : [];
    const isSameCar = ({ run }: NamedGhost): boolean =>
      driveOf(run).scenario.vehicle === vehicles[0];
    this.field.enter(session, named ?? guests.filter(isSameCar), session.players[0]?.judge);
    const { opponents } = this.field;
    const current = this.ghosts[kind];
    this.trace([current?.ghost, ...opponents.map(({ ghost }) => ghost), this.ghosts.flying?.ghost]);
    for (const opponent of opponents) opponent.follow(session);

    const isNamed = opponents.some(
      ({ ghost }) => ghost.splits.at(-1) === current?.ghost.splits.at(-1),
    );
    const ghost = car.finishTime > 0 || isNamed ? undefined : current?.ghost;
    this.best = ghost && current?.best;
    this.isEarlier = !challenger && !!ghost && this.sources[kind]?.board !== own?.yardstick().board;
    this.follow(session, ghost);
    if (car.finishTime === 0) this.own = ghost && { name: 'Your best', ghost, gap: this.gap };
  }

  private trace(ghosts: (Ghost | undefined)[]): void {
    const deadline = this.now() + TRACE_MS;
    let ticks = 0;
    for (const ghost of ghosts) {
      while (ghost && !ghost.isTraced) {
        ghost.trace();
        if (++ticks === TRACE_TICKS || (ticks % TRACE_BATCH === 0 && this.now() > deadline)) return;
      }
    }
  }

  private follow(session: Session, ghost: Ghost | undefined): void {
    const { frame, world, timings } = session;
    const [car] = world.state.cars;
    if (this.measured?.session !== session || this.measured.lap !== car.lap) {
      this.measured = { session, lap: car.lap };
      this.gap = undefined;
    }
    const lapTime = world.state.tick * DT - car.lapStart;
    const isOnTrack = ghost?.poseAt(lapTime - (1 - frame.blend) * DT, this.pose);
    frame.ghost = isOnTrack ? this.pose : undefined;
    frame.ghostModel = ghost?.model;
    const time = ghost?.timeAt(car, timings[0].entry, world.course, lapTime - (this.gap ?? 0));
    this.gap = time === undefined ? undefined : lapTime - time;
  }
}
