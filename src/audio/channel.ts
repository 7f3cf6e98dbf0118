import type { Frame } from '../race/frame.ts';
import type { Place } from './listener.ts';
import { type Knob, Patch } from './patch.ts';
import { buildTyres, type FollowTyres } from './tyres.ts';
import type { Follow, Voice } from './voice.ts';

/** Seconds: the time constant with which a channel dies away. */
const FADE_LAG = 0.12;

/** The steady sounds of one car, placed between the speakers. */
export class Channel {
  /** The index of the car that it follows, or −1. */
  car = -1;
  private readonly patch: Patch;
  private readonly panner: StereoPannerNode;
  private readonly level: Knob;
  private readonly pan: Knob;
  private readonly motor: Follow | undefined;
  private readonly tyres: FollowTyres | undefined;

  constructor(output: AudioNode, voice: Voice, isRival: boolean) {
    this.patch = new Patch(output.context);
    this.panner = output.context.createStereoPanner();
    this.panner.connect(output);
    const sum = this.patch.gain(1);
    this.level = this.patch.fader(sum, this.panner);
    this.pan = this.patch.knob(this.panner.pan);
    this.motor = voice.build?.(this.patch, sum);
    this.tyres = voice.hasTyres && !isRival ? buildTyres(this.patch, sum) : undefined;
  }

  follow({ world, commands }: Frame, place: Place, level: number, pitch: number): void {
    const car = world.state.cars[this.car];
    this.level.turn(level * place.level);
    this.pan.turn(place.pan);
    this.motor?.(car, this.car < commands.length ? commands[this.car] : undefined, pitch);
    this.tyres?.(car, world.course.surfaces.under(car)?.kind, pitch);
  }

  fade(): void {
    this.level.turn(0, FADE_LAG);
  }

  close(): void {
    this.fade();
    this.patch.stop(this.patch.context.currentTime + 8 * FADE_LAG, this.panner);
  }
}
