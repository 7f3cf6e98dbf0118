import { BufferGeometry, FrontSide, Group, type Mesh, type ShaderMaterial, Vector4 } from 'three';
import type { Frame, ShownGhost } from '../../race/frame.ts';
import { MAX_GHOSTS } from '../../race/named-ghost.ts';
import { distanceToSegment, type Point } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import type { Part } from '../compose.ts';
import { channel } from '../kit/colour.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { PAINTS } from '../paints.ts';
import type { Shot, Viewpoint } from '../stage.ts';
import { ROLES, WING_GLSL } from './car-body.ts';
import { type Bodies, fieldOf } from './cars.ts';
import { ghostOpacity } from './ghost-car.ts';
import { GhostLabels } from './ghost-labels.ts';

const VERTEX = `${WING_GLSL}
attribute float car;
uniform vec4 places[${MAX_GHOSTS}], looks[${MAX_GHOSTS}];
void main() {
  vec4 place = places[int(car)], look = looks[int(car)];
  vec3 point = winged(look.w), facing = normal;
  point.xz = place.xy + turned(point.xz, place.z);
  facing.xz = turned(facing.xz, place.z);
  vec3 toEye = EYE - point;
  float rim = 1. - abs(dot(facing, normalize(toEye)));
  vec3 shade = look.rgb * (tag.x == ${ROLES.paint}. ? 1. : .35 + .65 * colour.g);
  tint = vec4(mix(shade, vec3(1.), .3 * rim), place.w * (.5 + .25 * rim) * smoothstep(25., 50., length(toEye)));
  emit(point);
}`;

/** Units from the chase camera's line of sight at which a ghost is out of the way, and how much shows on it. */
const [OUT_OF_THE_WAY, FAINT] = [22, 0.3];

function clearness({ x, y }: Point, car: Point, { eye, overhead }: Viewpoint): number {
  const aside = distanceToSegment(car, { x: eye.x, y: eye.z }, x, y);
  return clamp(aside / OUT_OF_THE_WAY + overhead, FAINT, 1);
}

const vectors = (): Vector4[] => Array.from({ length: MAX_GHOSTS }, () => new Vector4());

/** Translucent cars in their own paints, in one draw call, and one more for their names. */
export class NamedGhosts implements Part {
  readonly root = new Group();
  private readonly bodies: Mesh;
  private readonly labels = new GhostLabels();
  /** Each one's position, heading and opacity; and its colour and wing. */
  private readonly places = vectors();
  private readonly looks = vectors();
  private ghosts: readonly ShownGhost[] = [];

  constructor(private readonly bodyOf: Bodies) {
    const uniforms = { places: { value: this.places }, looks: { value: this.looks } };
    this.bodies = shadedMesh(new BufferGeometry(), { layer: 'glass', vertex: VERTEX, uniforms });
    (this.bodies.material as ShaderMaterial).side = FrontSide;
    this.root.add(this.bodies, this.labels.root);
    this.root.visible = false;
  }

  update({ namedGhosts }: Frame): void {
    if (namedGhosts?.length && namedGhosts !== this.ghosts) this.dress(namedGhosts);
    this.root.visible = namedGhosts === this.ghosts;
  }

  aim({ poses }: Frame, { car }: Shot, viewpoint: Viewpoint): void {
    if (!this.root.visible) return;
    this.ghosts.forEach(({ pose, isOnTrack }, i) => {
      const opacity = isOnTrack
        ? ghostOpacity(pose, poses[car]) * clearness(pose, poses[car], viewpoint)
        : 0;
      this.places[i].set(pose.x, pose.y, pose.heading, opacity);
    });
    this.labels.place(this.places, poses[car], viewpoint);
  }

  /** It waits until every body has been fetched. */
  private dress(ghosts: readonly ShownGhost[]): void {
    const bodies = ghosts.flatMap(({ model }) => this.bodyOf(model.vehicle) ?? []);
    if (bodies.length < ghosts.length) return;
    const isSame =
      ghosts.length === this.ghosts.length &&
      ghosts.every(({ model }, i) => model.vehicle === this.ghosts[i].model.vehicle);
    if (!isSame) {
      this.bodies.geometry.dispose();
      this.bodies.geometry = fieldOf(bodies);
    }
    ghosts.forEach(({ paint, model }, i) => {
      const { colour } = PAINTS[paint];
      this.looks[i].set(
        channel(colour, 0),
        channel(colour, 1),
        channel(colour, 2),
        model.tuning.wing ?? 0,
      );
    });
    this.labels.write(ghosts);
    this.ghosts = ghosts;
  }
}
