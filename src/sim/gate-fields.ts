import { DistanceField } from './distance-field.ts';
import type { Rect } from './geometry.ts';
import type { Terrain } from './terrain.ts';

/** A distance field for each gate. Past `mostBytes`, those longest unused are forgotten. */
export class GateFields {
  /** For each gate, the first with the same rect, whose field it shares. */
  private readonly twins: number[];
  private readonly kept: ({ field: DistanceField; lastUse: number } | undefined)[];
  private uses = 0;
  private latest: DistanceField | undefined;
  /** The size of `latest` when it was handed out. */
  private latestBytes = 0;
  private forgottenWork = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly gates: readonly Rect[],
    private readonly mostBytes: number,
  ) {
    this.twins = gates.map((a) =>
      gates.findIndex((b) => a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h),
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
    while (this.bytes > this.mostBytes) {
      const uses = kept.map((entry) => entry?.lastUse ?? Infinity);
      const oldest = uses.indexOf(Math.min(...uses));
      this.forgottenWork += kept[oldest]?.field.work ?? 0;
      kept[oldest] = undefined;
    }
  }
}
