import type { Frame } from '../../race/frame.ts';
import { BRIGHTS } from '../paints.ts';
import { preferences } from '../preferences.ts';
import type { Shot, Viewpoint } from '../stage.ts';
import { type ParticleKind, Particles, SPARK } from './particles.ts';

export type Feat = 'record' | 'medal';

/** Seconds between volleys, and for which the last one's confetti stays up. */
const INTERVAL = 0.22;
const LINGER = 2.4;
const VOLLEYS: Record<Feat, number> = { record: 2, medal: 5 };

const CONFETTI = BRIGHTS.map(
  (colour): ParticleKind => ({
    colour,
    opacity: 4,
    life: 1.8,
    size: 0.8,
    endSize: 0.7,
    rise: 105,
    scatter: 85,
    gravity: 26,
    streak: 0.008,
  }),
);
const GOLD: ParticleKind = {
  ...SPARK,
  colour: 0xffd633,
  life: 1,
  size: 0.7,
  rise: 120,
  scatter: 14,
  gravity: 50,
  streak: 0.06,
};
const AT_CAR = { x: 0, y: 0 };

/** Fountains of confetti that travel with a car, in any mode. A medal adds gold, and lasts longer. */
export class Celebration extends Particles {
  private car = 0;
  private feat: Feat = 'record';
  private fired = 0;
  /** Seconds since it began. */
  private age = Infinity;

  constructor() {
    super(320);
  }

  begin(car: number, feat: Feat): void {
    // A medal is often a record too, and is the greater.
    if (this.age < INTERVAL && this.feat === 'medal') return;
    this.car = car;
    this.feat = feat;
    this.age = this.fired = 0;
  }

  override reset(): void {
    super.reset();
    this.age = Infinity;
  }

  override update(frame: Frame, seconds: number): void {
    const volleys = preferences.isCalm ? 1 : VOLLEYS[this.feat];
    this.root.visible = this.age < volleys * INTERVAL + LINGER;
    if (!this.root.visible) return;
    super.update(frame, seconds);
    this.age += seconds;
    for (; this.fired < volleys && this.fired * INTERVAL <= this.age; this.fired++) {
      for (const colour of CONFETTI) this.burst(colour, AT_CAR, 5);
      if (this.feat === 'medal' && !preferences.isCalm) this.burst(GOLD, AT_CAR, 22, 105);
    }
  }

  aim({ poses }: Frame, _shot: Shot, { overhead, unitsPerPixel }: Viewpoint): void {
    if (!this.root.visible) return;
    const { x, y } = poses[this.car];
    this.anchor.set(x, y, 1 + 2 * overhead * unitsPerPixel);
  }
}
