import type { RaceEvent } from '../race/events.ts';
import type { WorldEvent } from '../sim/events.ts';
import type { World } from '../sim/world.ts';
import type { CuePlayer } from './cue-player.ts';
import { CUES, type Cue } from './cues.ts';
import type { Listener } from './listener.ts';
import type { Voice } from './voice.ts';

/** Units a second at which an impact is as loud as it gets. */
const HARDEST = 260;
const RIVAL_LEVEL = 0.5;
/** Seconds by which a medal or a record follows the sound that ended the go. */
const REWARD_DELAY = 0.7;

/** Chooses the cue for each thing that happens in a race. */
export class CueCaller {
  /** For a go that ends in this tick. A medal outranks a record. */
  private reward: 'best' | 'medal' | undefined;

  constructor(
    private readonly listener: Listener,
    private readonly cues: Pick<CuePlayer, 'play'>,
  ) {}

  hear(event: RaceEvent): void {
    const { listener, cues } = this;
    if (event.kind === 'countdown') cues.play(event.seconds > 0 ? CUES.count : CUES.go);
    if (!('car' in event) || !listener.cars.includes(event.car)) return;
    const { pan } = listener.own(event.car);
    switch (event.kind) {
      case 'gate':
      case 'finish':
        cues.play(CUES[event.kind], 1, pan);
        break;
      case 'miss':
        cues.play(CUES.miss, 0.7, pan);
        break;
      case 'lap':
        if (!event.isLast) cues.play(event.isRecord ? CUES.best : CUES.lap, 1, pan);
        else if (event.isRecord) this.reward = 'best';
        break;
      case 'record':
        if (event.best.kind === 'score' || event.best.kind === 'drift') this.reward = 'best';
        break;
      case 'chain':
        cues.play(CUES[event.end.mishap ? 'chain lost' : 'chain banked'], 0.7, pan);
        break;
      case 'medal':
        if (event.isLate) cues.play(CUES.medal);
        else this.reward = 'medal';
    }
  }

  afterTick(world: World, pitch: number, voice?: Voice): void {
    const { events } = world;
    for (let i = 0; i < events.count; i++) this.call(world, events.list[i], pitch, voice);
    const stepPitch = voice?.step?.pitch(world, world.state.cars[this.listener.cars[0]]);
    if (voice?.step && stepPitch) this.cues.play(voice.step.cue, 1, 0, stepPitch);
    if (this.reward) this.cues.play(CUES[this.reward], 1, 0, 1, REWARD_DELAY);
    this.reward = undefined;
  }

  private call(world: World, event: WorldEvent, pitch: number, voice?: Voice): void {
    const { listener, cues } = this;
    const { kind, car, value } = event;
    const isOwn = listener.cars.includes(car);
    const place = isOwn ? listener.own(car) : listener.locate(world.state.cars, event);
    const level = isOwn ? 1 : RIVAL_LEVEL * place.level;
    switch (kind) {
      case 'wall':
      case 'bump': {
        const force = Math.min(1, value / HARDEST) ** 0.8;
        // A harder blow is deeper as well as louder.
        cues.play(CUES[kind], level * force, place.pan, pitch * (1.25 - 0.35 * force));
        break;
      }
      // The race tells of these, once it has judged them.
      case 'gate':
      case 'lap':
      case 'finish':
        break;
      default: {
        const cue: Cue | undefined = voice?.cues?.[kind] ?? CUES[kind as keyof typeof CUES];
        if (cue && (isOwn || !cue.isPrivate)) cues.play(cue, level, place.pan, pitch);
      }
    }
  }
}
