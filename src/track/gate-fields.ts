import type { Rect } from '../sim/geometry.ts';
import { DistanceField } from './distance-field.ts';
import type { Terrain } from './terrain.ts';

/** The share of the most memory that is allowed at first, and added each time that proves too little. */
const FIRST_SHARE = 0.25;
const FURTHER_SHARE = 0.05;
/** A field that is wanted again within so many forgotten ones was still in use. */
const RECENT = 24;

/**
 * A distance field for each gate. Those longest unused are forgotten, so memory follows the number
 * of gates that cars are making for at once, and stays within `mostBytes` and one field.
 */
export class GateFields {
  /** For each gate, the first with the same rect, whose field it shares. */
  private readonly twins: number[];
  private readonly kept: ({ field: DistanceField; lastUse: number } | undefined)[];
  private uses = 0;
  private latest: DistanceField | undefined;
  /** The size of `latest` when it was handed out. */
  private latestBytes = 0;
  private share = FIRST_SHARE;
  private forgotten: number[] = [];
  private forgottenWork = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly gates: readonly Rect[],
    private readonly mostBytes: number,
  ) {
    this.twins = gates.map((a) =>
      gates.findIndex(
        (b) => a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h && a.angle === b.angle,
      ),
    );
    this.kept = gates.map(() => undefined);
  }

  get bytes(): number {
    return this.kept.reduce((sum, entry) => sum + (entry?.field.bytes ?? 0), 0);
  }

  /** Nodes searched from so far, by every field that there has been. */
  get work(): number {
    return this.kept.reduce((sum, entry) => sum + (entry?.field.work ?? 0), this.forgottenWork);
  }

  /** Ask again for each use: a field grows as it answers, and is weighed at the next call. */
  of(gate: number): DistanceField {
    if (this.latest && this.latest.bytes !== this.latestBytes) this.trim();
    const twin = this.twins[gate];
    let entry = this.kept[twin];
    if (!entry) {
      if (this.forgotten.includes(twin)) this.share = Math.min(1, this.share + FURTHER_SHARE);
      this.trim();
      entry = { field: new DistanceField(this.terrain, this.gates[twin]), lastUse: 0 };
      this.kept[twin] = entry;
    }
    entry.lastUse = ++this.uses;
    this.latest = entry.field;
    this.latestBytes = entry.field.bytes;
    return entry.field;
  }

  private trim(): void {
    const { kept } = this;
    while (this.bytes > this.share * this.mostBytes) {
      const uses = kept.map((entry) => entry?.lastUse ?? Infinity);
      const oldest = uses.indexOf(Math.min(...uses));
      this.forgottenWork += kept[oldest]?.field.work ?? 0;
      this.forgotten = [...this.forgotten, oldest].slice(-RECENT);
      kept[oldest] = undefined;
    }
  }
}
