import type { Frame } from '../race/frame.ts';
import type { Vehicle } from '../sim/mode.ts';
import { buildCarSound, type FollowCar } from './car-sound.ts';
import type { Place } from './listener.ts';
import { type Knob, Patch } from './patch.ts';
import type { Voice } from './voice.ts';

/** Seconds: the time constant with which a channel dies away. */
const FADE_LAG = 0.12;

/** The nodes for one kind of car. */
interface Wiring {
  vehicle: Vehicle;
  patch: Patch;
  panner: StereoPannerNode;
  level: Knob;
  pan: Knob;
  sound: FollowCar;
}

/** The steady sounds of one car, placed between the speakers. */
export class Channel {
  /** The index of the car that it follows, or −1. */
  car = -1;
  private wiring: Wiring | undefined;

  constructor(
    private readonly output: AudioNode,
    private readonly voice: Voice,
    private readonly isRival: boolean,
  ) {}

  follow(frame: Frame, place: Place, level: number, pitch: number): void {
    const vehicle = frame.world.vehicles[this.car];
    const wiring = this.wiring?.vehicle === vehicle ? this.wiring : this.rewire(vehicle);
    wiring.level.turn(level * place.level);
    wiring.pan.turn(place.pan);
    wiring.sound(frame, this.car, pitch);
  }

  fade(): void {
    this.wiring?.level.turn(0, FADE_LAG);
  }

  close(): void {
    this.fade();
    this.wiring?.patch.stop(this.output.context.currentTime + 8 * FADE_LAG, this.wiring.panner);
  }

  private rewire(vehicle: Vehicle): Wiring {
    this.close();
    const patch = new Patch(this.output.context);
    const panner = this.output.context.createStereoPanner();
    panner.connect(this.output);
    const sum = patch.gain(1);
    const level = patch.fader(sum, panner);
    const sound = buildCarSound(patch, sum, this.voice, vehicle, this.isRival);
    this.wiring = { vehicle, patch, panner, level, pan: patch.knob(panner.pan), sound };
    return this.wiring;
  }
}
