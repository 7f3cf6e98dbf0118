import type { Point } from '../../sim/geometry.ts';
import { courseOf } from '../../track/course.ts';
import { GateFields } from '../../track/gate-fields.ts';
import type { Lattice } from '../../track/lattice.ts';
import { PLAIN, Terrain } from '../../track/terrain.ts';
import type { Rig, Work } from './rig.ts';

/** The largest ground twelve times. A beam's cars are never so many long legs apart. */
const FIELD_BYTES = 52e6;
/** Units; the stock car needs about ten minutes for so many. */
export const LONGEST_LAP = 200_000;

/** The shortest way round the walls from anywhere to the finish. Unlike the route, it hugs them. */
export class DistanceToFinish {
  /** Units from the start to the finish, once surveyed; Infinity if the survey did not get there. */
  total = Infinity;
  /** Whether the survey stopped at `LONGEST_LAP`, rather than at a gate out of reach. */
  isTooLong = false;
  private readonly lattice: Lattice;
  private readonly fields: GateFields;
  private readonly gates: number;
  /** Units from the start to each gate of the first two laps. */
  private readonly reached: number[] = [];

  constructor(private readonly rig: Rig) {
    const { track, route } = courseOf(rig.world.course.track);
    this.lattice = route.lattice;
    this.gates = track.checkpoints.length;
    const plain = new Terrain(route.lattice, () => PLAIN);
    this.fields = new GateFields(plain, track.checkpoints, FIELD_BYTES);
  }

  *survey(start: Point): Work {
    const { fields, gates, lattice, reached } = this;
    let node = lattice.openNodeNear(start.x, start.y);
    for (let leg = 0; leg < Math.min(2 * gates, this.rig.gateCount); leg++) {
      const field = fields.of(leg % gates);
      const span = node < 0 ? Infinity : field.distance(node);
      if (span === Infinity) return;
      reached.push((reached.at(-1) ?? 0) + span);
      this.isTooLong = leg < gates && reached[leg] > LONGEST_LAP;
      if (this.isTooLong) return;
      for (let next = node; next >= 0; next = field.next(node)) node = next;
      yield;
    }
    this.total = this.toGate(this.rig.gateCount - 1);
  }

  /** Units to the finish for a car that has passed so many gates. */
  from({ x, y }: Point, gatesPassed: number): number {
    const node = this.lattice.openNodeNear(x, y);
    if (node < 0) return Infinity;
    const toNext = this.fields.of(gatesPassed % this.gates).distance(node);
    return toNext + this.total - this.toGate(gatesPassed);
  }

  private toGate(gate: number): number {
    const { reached, gates: perLap } = this;
    if (gate < perLap) return reached[gate];
    const lap = reached[2 * perLap - 1] - reached[perLap - 1];
    return reached[perLap + (gate % perLap)] + (Math.floor(gate / perLap) - 1) * lap;
  }
}
