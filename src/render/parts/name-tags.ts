import { type Mesh, Vector4 } from 'three';
import { isAbsent } from '../../race/absence.ts';
import type { Frame } from '../../race/frame.ts';
import type { Part } from '../compose.ts';
import type { Shot, Viewpoint } from '../stage.ts';
import { GhostLabels } from './ghost-labels.ts';

/** The names of one race's players, over all their cars but the one that is followed. */
export class NameTags implements Part {
  readonly root: Mesh;
  private readonly labels = new GhostLabels();
  private followed = -1;
  private tagged: number[] = [];
  private places: Vector4[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly names: readonly string[],
    private readonly cars: readonly number[],
  ) {
    this.root = this.labels.root;
  }

  aim(frame: Frame, { car }: Shot, viewpoint: Viewpoint): void {
    // A replay may take the race's place.
    this.root.visible = frame === this.frame;
    if (!this.root.visible) return;
    if (car !== this.followed) this.write(car);
    const { poses, commands } = frame;
    for (let i = 0; i < this.tagged.length; i++) {
      const other = this.tagged[i];
      this.places[i].set(poses[other].x, poses[other].y, 0, isAbsent(commands[other]) ? 0 : 1);
    }
    this.labels.place(this.places, poses[car], viewpoint);
  }

  private write(followed: number): void {
    const { names, frame } = this;
    this.followed = followed;
    this.tagged = this.cars.filter((car) => car !== followed);
    this.places = this.tagged.map(() => new Vector4());
    this.labels.write(this.tagged.map((car) => ({ name: names[car], paint: frame.paints[car] })));
  }
}
