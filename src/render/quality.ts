export interface QualityLevel {
  name: string;
  antialias: boolean;
  /** The most canvas pixels to a CSS pixel. */
  maxPixelRatio: number;
  /** Times the usual number of props, and of particles. */
  scenery: number;
  particles: number;
}

export const QUALITY_LEVELS = {
  lowest: { name: 'Lowest', antialias: false, maxPixelRatio: 0.65, scenery: 0.5, particles: 0.35 },
  low: { name: 'Low', antialias: false, maxPixelRatio: 1, scenery: 0.7, particles: 0.6 },
  standard: { name: 'Standard', antialias: true, maxPixelRatio: 2, scenery: 1, particles: 1 },
  high: { name: 'High', antialias: true, maxPixelRatio: 3, scenery: 1.8, particles: 1.6 },
} satisfies Record<string, QualityLevel>;

export const QUALITY_CHOICES = ['auto', 'lowest', 'low', 'standard', 'high'] as const;

export type QualityChoice = (typeof QUALITY_CHOICES)[number];

export function levelFor(choice: QualityChoice, isStruggling: boolean): QualityLevel {
  return QUALITY_LEVELS[choice !== 'auto' ? choice : isStruggling ? 'low' : 'standard'];
}

/** Seconds. A slow frame is one under 27 a second, which spares a screen that is held at 30. */
const SLOW_FRAME = 1 / 27;
/** Seconds. A longer frame is a stall or a hidden tab, and says nothing about drawing. */
const STALL = 0.5;
/** Seconds of play in one spell, and the slow spells in a row that decide. */
const SPELL = 2;
const SLOW_SPELLS = 3;
const SLOW_SHARE = 0.75;

/** Decides from the intervals between drawn frames whether a device cannot keep up. */
export class PaceWatch {
  private seconds = 0;
  private frames = 0;
  private slowFrames = 0;
  private slowSpells = 0;

  /** Forgets what it has seen, because the game stopped or is loading something. */
  interrupt(): void {
    this.seconds = this.frames = this.slowFrames = this.slowSpells = 0;
  }

  /** Takes one frame of play. True once most frames have been slow for several seconds on end. */
  isTooSlow(interval: number): boolean {
    if (interval > STALL) return false;
    this.seconds += interval;
    this.frames++;
    if (interval > SLOW_FRAME) this.slowFrames++;
    if (this.seconds >= SPELL) {
      const spells = this.slowFrames >= SLOW_SHARE * this.frames ? this.slowSpells + 1 : 0;
      this.interrupt();
      this.slowSpells = spells;
    }
    return this.slowSpells >= SLOW_SPELLS;
  }
}
