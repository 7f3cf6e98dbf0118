import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { progressOf } from './progress.ts';

/** The least time that other players get once one has finished. A long race gives half its length. */
const GRACE_TICKS = 30 * TICKS_PER_SECOND;
/** Once no player is racing, the rest are called off when none has gained ground for this long. */
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND;

/** When a race ends: for its players, and for all its cars. */
export class Ending {
  readonly retired = new Set<number>();
  /** The cars that an elimination race has lost, in the order in which they went. */
  readonly out: number[] = [];
  /** The tick at which players who are still racing are retired. */
  deadline = Infinity;
  private readonly furthest: number[] = [];
  private lastGain: number | undefined;

  constructor(
    private readonly world: World,
    private readonly cars: number,
    /** The players' cars. */
    readonly players: readonly number[],
  ) {}

  readonly isRacing = (car: number): boolean =>
    this.world.state.cars[car].finishTime === 0 &&
    !this.retired.has(car) &&
    !this.out.includes(car);

  noteFinish(car: number): void {
    const { tick } = this.world.state;
    if (!this.players.includes(car) || this.retired.has(car)) return;
    this.deadline = Math.min(this.deadline, tick + Math.max(GRACE_TICKS, Math.ceil(tick / 2)));
  }

  /** Call it once for each tick. */
  stage(): 'driving' | 'decided' | 'over' {
    const { world, players, isRacing } = this;
    if (world.mode.isOver?.(world)) return 'over';
    if (players.some(isRacing)) return 'driving';
    let car = 0;
    while (car < this.cars && !isRacing(car)) car++;
    if (car === this.cars || this.isStuck()) return 'over';
    return players.length > 0 ? 'decided' : 'driving';
  }

  private isStuck(): boolean {
    const { world, furthest } = this;
    const { tick } = world.state;
    this.lastGain ??= tick;
    for (let car = 0; car < this.cars && tick % TICKS_PER_SECOND === 0; car++) {
      const progress = this.isRacing(car) ? progressOf(world, car) : -Infinity;
      if (progress <= (furthest[car] ?? -Infinity)) continue;
      furthest[car] = progress;
      this.lastGain = tick;
    }
    return tick - this.lastGain >= PATIENCE_TICKS;
  }
}
