import { DistanceField, PLAIN } from '../../sim/distance-field.ts';
import { centreOf, type Point } from '../../sim/geometry.ts';
import type { Lattice } from '../../sim/lattice.ts';
import type { Rig, Work } from './rig.ts';

/** The shortest way round the walls from anywhere to the finish. Unlike the route, it hugs them. */
export class WayToGo {
  /** Units from the start to the finish, once surveyed; Infinity if a gate is out of reach. */
  total = Infinity;
  private readonly lattice: Lattice;
  private readonly fields: DistanceField[];
  /** Units from the start to each gate of the first two laps. */
  private readonly reached: number[] = [];

  constructor(private readonly rig: Rig) {
    const { track, route } = rig.world.course;
    const { lattice } = route;
    this.lattice = lattice;
    this.fields = track.checkpoints.map((gate, index) => {
      const { x, y } = centreOf(track.checkpoints.at(index - 1) ?? gate);
      return new DistanceField(lattice, gate, lattice.nodeAt(x, y), () => PLAIN);
    });
  }

  *survey(start: Point): Work {
    const { fields, lattice, reached } = this;
    let node = lattice.openNodeNear(start.x, start.y);
    for (let leg = 0; leg < 2 * fields.length; leg++) {
      const field = fields[leg % fields.length];
      const span = node < 0 ? Infinity : field.distance(node);
      if (span === Infinity) return;
      reached.push((reached.at(-1) ?? 0) + span);
      for (let next = node; next >= 0; next = field.next(node)) node = next;
      yield;
    }
    this.total = this.toGate(this.rig.gateCount - 1);
  }

  /** Units to the finish for a car that has passed so many gates. */
  from({ x, y }: Point, gatesPassed: number): number {
    const node = this.lattice.openNodeNear(x, y);
    if (node < 0) return Infinity;
    const toNext = this.fields[gatesPassed % this.fields.length].distance(node);
    return toNext + this.total - this.toGate(gatesPassed);
  }

  private toGate(gate: number): number {
    const { reached } = this;
    const perLap = this.fields.length;
    if (gate < perLap) return reached[gate];
    const lap = reached[2 * perLap - 1] - reached[perLap - 1];
    return reached[perLap + (gate % perLap)] + (Math.floor(gate / perLap) - 1) * lap;
  }
}
