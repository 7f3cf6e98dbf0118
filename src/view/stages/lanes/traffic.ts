import { Group, type InstancedBufferGeometry, InstancedInterleavedBuffer } from 'three';
import { LANE_WIDTH, laneX, playerY, type Vehicle } from '../../../modes/lanes/road.ts';
import { RING_SIZE, SIGHT } from '../../../modes/lanes/traffic.ts';
import type { Frame } from '../../../play/frame.ts';
import { clamp } from '../../../sim/maths.ts';
import type { Part } from '../../compose.ts';
import { channel } from '../../kit/colour.ts';
import { instanced } from '../../kit/instanced.ts';
import { shadedMesh } from '../../kit/shaded-mesh.ts';
import { PAINTS } from '../../paints.ts';
import { preferences } from '../../preferences.ts';
import { placeAt, stateOf, wreckOf } from './moment.ts';
import { buildVehicles, FINISHES } from './vehicles.ts';

/** Red is the player's alone. */
const COLOURS = [...PAINTS.slice(1), 0x1fb8c4];
const STRIDE = 8;
/** Units that the player gains while a vehicle changes lane. */
const MERGE_LENGTH = 130;
/** Vehicles grow into view: over units at the horizon, and over ticks at the start. */
const GROWTH_LENGTH = 160;
const GROWTH_TICKS = 30;
const BLINK_TICKS = 20;
/** Units by which a crash shoves what was hit. */
const SHOVE = 26;

// `pose` is x, z, yaw and size; `look` is the paint, and the side whose indicator is lit.
const VERTEX = `
attribute vec4 pose, look;
void main() {
  vec3 point = position * pose.w, lit = colour;
  if (tag.x == ${FINISHES.paint}.) lit *= look.rgb;
  if (tag.x == ${FINISHES.indicator}.) {
    lit = vec3(1., .72, .1);
    point = (point + vec3(0., 0., .2)) * float(tag.y == look.w);
  }
  point.xz = pose.xy + turned(point.xz, pose.z);
  tint = vec4(lit, 1.);
  emit(point);
}`;

interface Fleet {
  geometry: InstancedBufferGeometry;
  buffer: InstancedInterleavedBuffer;
}

/** The other vehicles, in one draw call for each kind. */
export class Traffic implements Part {
  readonly root = new Group();
  private readonly fleets = buildVehicles().map((model): Fleet => {
    const buffer = new InstancedInterleavedBuffer(new Float32Array(RING_SIZE * STRIDE), STRIDE);
    const geometry = instanced(model, buffer, { pose: [4, 0], look: [4, 4] });
    this.root.add(shadedMesh(geometry, { layer: 'solid', vertex: VERTEX }));
    return { geometry, buffer };
  });

  update(frame: Frame): void {
    const { traffic, laid, struck } = stateOf(frame);
    for (const { geometry, buffer } of this.fleets) {
      geometry.instanceCount = 0;
      buffer.needsUpdate = true;
    }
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

    const { geometry, buffer } = this.fleets[vehicle.kind];
    const { array } = buffer;
    let at = STRIDE * geometry.instanceCount++;
    array[at++] = x;
    array[at++] = playerY(size) - ahead - SHOVE * wreck;
    array[at++] =
      0.5 * side * left * (1 - left) + (7 * away * wreck) / (vehicle.nose - vehicle.tail);
    array[at++] = Math.min(1, (SIGHT - ahead) / GROWTH_LENGTH, tick / GROWTH_TICKS);
    for (let i = 0; i < 3; i++) array[at++] = channel(paint, i);
    array[at] = isLit ? side : 0;
  }
}
