import type { Game } from '../race/game.ts';
import type { WorldEvent } from '../sim/events.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import type { CuePlayer } from './cue-player.ts';
import type { Ears } from './ears.ts';

/** Units a second at which an impact is as loud as it gets. */
const HARDEST = 260;
const RIVAL_LEVEL = 0.5;
/** Seconds by which a medal or a record follows the sound that ended the go. */
const REWARD_DELAY = 0.7;

/** Chooses the cue for each thing that happens in a game. */
export class CueCaller {
  /** The figure that the countdown last showed, and the session that it was in. */
  private count = 0;
  private counted: unknown;
  /** The last session whose medal has been taken. */
  private medalled: unknown;
  /** For each player, whether the warning for a missed gate is up. */
  private readonly hasMissed: boolean[] = [];

  constructor(
    private readonly game: Game,
    private readonly ears: Ears,
    private readonly cues: Pick<CuePlayer, 'play'>,
  ) {}

  countDown(): void {
    const session = this.game.session.value;
    if (this.game.replay.value) return;
    if (session !== this.counted) this.count = 0;
    this.counted = session;
    const count = Math.ceil(session.countdown / TICKS_PER_SECOND);
    if (count !== this.count) this.cues.play(count > 0 ? 'count' : 'go');
    this.count = count;
  }

  afterTick(world: World, pitch: number): void {
    const { events } = world;
    for (let i = 0; i < events.count; i++) this.call(world, events.list[i], pitch);
    if (!this.game.replay.value) this.warnOfMisses();
  }

  /** Called once, when a live go has been decided. */
  reward(): void {
    const { session, judges } = this.game;
    const { timings } = session.value;
    const [judge] = judges.value;
    if (this.takeMedal()) this.cues.play('medal', 1, 0, 1, REWARD_DELAY);
    else if (judge.verdict?.isRecord || judge.recordLaps.has(timings[0].lapsDone - 1))
      this.cues.play('best', 1, 0, 1, REWARD_DELAY);
  }

  /** True once for each go that has won a medal. */
  takeMedal(): boolean {
    const session = this.game.session.value;
    if (!this.game.hasWonMedal || session === this.medalled) return false;
    this.medalled = session;
    return true;
  }

  private call(world: World, event: WorldEvent, pitch: number): void {
    const { ears, cues, game } = this;
    const { cars } = world.state;
    const { kind, car, value } = event;
    const isOwn = ears.cars.includes(car);
    const place = isOwn ? ears.own(car) : ears.locate(cars, event);
    const level = isOwn ? 1 : RIVAL_LEVEL * place.level;
    const isRacing = isOwn && cars[car].finishTime === 0;
    switch (kind) {
      case 'wall':
      case 'bump': {
        const force = Math.min(1, value / HARDEST) ** 0.8;
        // A harder blow is deeper as well as louder.
        cues.play(kind, level * force, place.pan, pitch * (1.25 - 0.35 * force));
        break;
      }
      case 'gate':
        // The last gate of a lap sounds as the lap.
        if (isRacing && cars[car].checkpoint > 0) cues.play(kind, 1, place.pan);
        break;
      case 'lap': {
        if (!isRacing) break;
        const isBest =
          !game.replay.value && game.judges.value[car].recordLaps.has(cars[car].lap - 1);
        cues.play(isBest ? 'best' : 'lap', 1, place.pan);
        break;
      }
      case 'finish':
      case 'coin':
      case 'loot':
      case 'recover':
        if (isOwn) cues.play(kind, 1, place.pan, pitch);
        break;
      default:
        cues.play(kind, level, place.pan, pitch);
    }
  }

  private warnOfMisses(): void {
    const { watches, world } = this.game.session.value;
    for (let car = 0; car < watches.length; car++) {
      const hasMissed = watches[car].miss !== undefined && world.state.cars[car].finishTime === 0;
      if (hasMissed && !this.hasMissed[car]) this.cues.play('miss', 0.7, this.ears.own(car).pan);
      this.hasMissed[car] = hasMissed;
    }
  }
}
