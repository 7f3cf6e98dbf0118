import { Group } from 'three';
import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { channel } from '../../../render/kit/colour.ts';
import { Instances } from '../../../render/kit/instances.ts';
import { BRIGHTS } from '../../../render/paints.ts';
import { preferences } from '../../../render/preferences.ts';
import { clamp } from '../../../sim/maths.ts';
import { LANE_WIDTH, laneX, playerY, type Vehicle } from '../rules/road.ts';
import { RING_SIZE, SIGHT } from '../rules/traffic.ts';
import { placeAt, stateOf, wreckOf } from './moment.ts';
import { buildVehicles, FINISHES } from './vehicles.ts';

/** Red is the player's alone. */
const COLOURS = [...BRIGHTS.slice(1), 0x1fb8c4];
/** Units that the player gains while a vehicle changes lane. */
const MERGE_LENGTH = 130;
/** Vehicles grow into view: over units at the horizon, and over ticks at the start. */
const GROWTH_LENGTH = 160;
const GROWTH_TICKS = 30;
const BLINK_TICKS = 20;
/** Units by which a crash shoves what was hit. */
const SHOVE = 26;

// `place` has the yaw where its height would be; `form` is the paint, and the side whose indicator is lit.
const VERTEX = `
void main() {
  vec3 point = position * place.w, lit = colour;
  if (tag.x == ${FINISHES.paint}.) lit *= form.rgb;
  if (tag.x == ${FINISHES.indicator}.) {
    lit = vec3(1., .72, .1);
    point = (point + vec3(0., 0., .2)) * float(tag.y == form.w);
  }
  point.xz = place.xz + turned(point.xz, place.y);
  tint = vec4(lit, 1.);
  emit(point);
}`;

const spot = { x: 0, y: 0 };

/** The other vehicles, in one draw call for each kind. */
export class Traffic implements Part {
  private readonly fleets = buildVehicles().map(
    (model) => new Instances(model, RING_SIZE, { layer: 'solid', vertex: VERTEX }),
  );
  readonly root = new Group().add(...this.fleets.map(({ root }) => root));

  update(frame: Frame): void {
    const { traffic, laid, struck } = stateOf(frame);
    for (const fleet of this.fleets) fleet.clear();
    for (let index = 0; index < Math.min(laid, RING_SIZE); index++) {
      this.add(frame, traffic[index], index === struck ? wreckOf(frame) : 0);
    }
  }

  private add(frame: Frame, vehicle: Vehicle, wreck: number): void {
    const { size } = frame.world.course.track;
    const { tick, cars, crashed } = stateOf(frame);
    const place = placeAt(frame);
    const ahead = vehicle.tail - place;
    if (ahead > SIGHT || ahead < -SIGHT / 4) return;

    const side = vehicle.lane - vehicle.fromLane;
    const toGo = (vehicle.settled - place) / MERGE_LENGTH;
    const left = clamp(toGo, 0, 1);
    const x = laneX(size, vehicle.lane) - side * LANE_WIDTH * left * left * (3 - 2 * left);
    const away = x < cars[0].goalX ? -1 : 1;
    const isLit =
      toGo > 0 && !crashed && (preferences.isCalm || Math.floor(tick / BLINK_TICKS) % 2 === 0);
    const paint = COLOURS[Math.floor(vehicle.paint * COLOURS.length)];

    spot.x = x;
    spot.y = playerY(size) - ahead - SHOVE * wreck;
    this.fleets[vehicle.kind].add(
      spot,
      0.5 * side * left * (1 - left) + (7 * away * wreck) / (vehicle.nose - vehicle.tail),
      Math.min(1, (SIGHT - ahead) / GROWTH_LENGTH, tick / GROWTH_TICKS),
      channel(paint, 0),
      channel(paint, 1),
      channel(paint, 2),
      isLit ? side : 0,
    );
  }
}
