import type { Frame } from '../race/frame.ts';
import type { Car } from '../sim/car.ts';
import { Channel } from './channel.ts';
import type { Listener } from './listener.ts';
import type { Voice } from './voice.ts';

const MOST_RIVALS = 3;
const MOST_CARS = 5;
const RIVAL_LEVEL = 0.4;
/** Times as loud as the faintest rival that another must be to take its channel. */
const TAKEOVER = 1.3;

/** The steady sounds of the followed cars and of the few rivals nearest to them. */
export class Traffic {
  private readonly own: Channel[];
  private readonly rivals: Channel[] = [];

  constructor(
    private readonly output: AudioNode,
    readonly voice: Voice,
    private readonly listener: Listener,
  ) {
    this.own = listener.cars.map(() => new Channel(output, voice, false));
  }

  get seats(): number {
    return this.own.length;
  }

  follow(frame: Frame, pitch: number): void {
    const { listener, own, rivals } = this;
    const { cars } = frame.world.state;
    for (let seat = 0; seat < own.length; seat++) {
      own[seat].car = listener.cars[seat];
      // Players' cars are a little out of tune, so that each can tell which is theirs.
      const tuning = 1 + 0.12 * seat;
      own[seat].follow(frame, listener.own(own[seat].car), own.length ** -0.5, pitch * tuning);
    }
    this.chooseRivals(cars);
    for (let i = 0; i < rivals.length; i++) {
      const rival = rivals[i];
      if (this.levelOf(cars, rival.car) === 0) {
        rival.car = -1;
        rival.fade();
        continue;
      }
      const place = listener.locate(cars, cars[rival.car]);
      const tuning = 0.86 + 0.05 * (rival.car % 7);
      rival.follow(frame, place, RIVAL_LEVEL, pitch * tuning * place.doppler);
    }
  }

  fade(): void {
    for (const channel of this.own) channel.fade();
    for (const channel of this.rivals) channel.fade();
  }

  close(): void {
    for (const channel of [...this.own, ...this.rivals]) channel.close();
  }

  private chooseRivals(cars: readonly Car[]): void {
    const { rivals } = this;
    for (let car = 0; car < cars.length; car++) {
      const level = this.levelOf(cars, car);
      if (level === 0 || this.isFollowing(car)) continue;
      let faintest: Channel | undefined;
      let least = Infinity;
      for (let i = 0; i < rivals.length; i++) {
        const heard = this.levelOf(cars, rivals[i].car);
        if (heard >= least) continue;
        least = heard;
        faintest = rivals[i];
      }
      if (least > 0 && rivals.length < Math.min(MOST_RIVALS, MOST_CARS - this.own.length)) {
        faintest = new Channel(this.output, this.voice, true);
        rivals.push(faintest);
        least = 0;
      }
      if (faintest && level > TAKEOVER * least) faintest.car = car;
    }
  }

  private isFollowing(car: number): boolean {
    for (let i = 0; i < this.rivals.length; i++) if (this.rivals[i].car === car) return true;
    return false;
  }

  /** 0 for a car that is not a rival, or is out of play. */
  private levelOf(cars: readonly Car[], car: number): number {
    if (car < 0 || car >= cars.length || this.listener.cars.includes(car)) return 0;
    return cars[car].heldTicks > 0 ? 0 : this.listener.locate(cars, cars[car]).level;
  }
}
