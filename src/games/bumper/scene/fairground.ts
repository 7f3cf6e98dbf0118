import { Group, Vector2 } from 'three';
import type { Part } from '../../../render/compose.ts';
import { RED } from '../../../render/kit/colour.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import { box } from '../../../render/kit/solids.ts';
import { BRIGHTS } from '../../../render/paints.ts';
import { preferences } from '../../../render/preferences.ts';
import type { Theme } from '../../../render/scenery/model.ts';
import { broadleaf } from '../../../render/scenery/plants.ts';
import { THEMES } from '../../../render/scenery/themes.ts';
import { TAU } from '../../../sim/maths.ts';
import { createGenerator, randomBetween } from '../../../sim/random.ts';
import type { Track } from '../../../sim/track.ts';
import { BULB_FRAGMENT, BULB_VERTEX, Fair, RIDE_VERTEX } from './fair.ts';
import { addSide, buildFloor, type Side, sidesOf } from './pavilion.ts';
import {
  addBigTop,
  addBigWheel,
  addCarousel,
  addCoaster,
  addHelterSkelter,
  addStall,
  HUB_HEIGHT,
} from './rides.ts';

export const DUSK: Theme = {
  ...THEMES.dusk,
  sky: 0x6f479e,
  foliage: [0x1f4a4a, 0x285a4c, 0x27405a],
};

const TREES = 32;
/** Units from the floor's edge: beyond where the chase camera can be. */
const STALL_ROW = 125;

/** The floor, its pavilion and the fair around it, in three draw calls. */
export function buildFairground(track: Track): Part {
  const fair = new Fair();
  const generator = createGenerator(1);
  const { w, h } = track.size;
  for (const wall of track.walls) box(fair.solids, wall, 0, 7, 0x2a9fd8);

  /** Stands the next ride `along` a side from its middle, as a share of it, and `back` units out. */
  const site = ({ x, y, heading, span }: Side, along: number, back: number): void => {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    fair.at(x + along * span * cos + back * sin, y + along * span * sin - back * cos, heading);
  };
  const sides = sidesOf(track.size);
  sides.forEach((side, at) => {
    addSide(fair, side, generator);
    [-0.45, -0.15, 0.15, 0.45].forEach((along, i) => {
      site(side, along, STALL_ROW);
      addStall(fair, BRIGHTS[(at + i) % 6]);
    });
  });
  const [north, east, south, west] = sides;
  site(north, 0.05, 330);
  const hub = new Vector2(fair.solids.placement.x, HUB_HEIGHT);
  addBigWheel(fair);
  site(north, -0.45, 240);
  addBigTop(fair, RED);
  site(north, 0.55, 210);
  addHelterSkelter(fair);
  site(east, 0, 190);
  addCarousel(fair);
  site(east, 0.1, 340);
  addCoaster(fair, 560);
  site(south, 0.1, 250);
  addBigTop(fair, BRIGHTS[4]);
  site(south, -0.55, 190);
  addCarousel(fair);
  site(west, -0.4, 210);
  addHelterSkelter(fair);
  site(west, 0.2, 240);
  addBigTop(fair, BRIGHTS[1]);
  for (let i = 0; i < TREES; i++) {
    const radius = Math.hypot(w, h) / 2 + randomBetween(generator, 340, 460);
    const angle = (i / TREES) * TAU;
    const scale = randomBetween(generator, 2, 3);
    fair.at(w / 2 + radius * Math.cos(angle), h / 2 + radius * Math.sin(angle), angle, scale);
    broadleaf.build(fair.solids, DUSK, generator);
  }

  const uniforms = { time: { value: 0 }, hub: { value: hub } };
  const glow = { vertex: BULB_VERTEX, fragment: BULB_FRAGMENT, uniforms };
  return {
    root: new Group().add(
      shadedMesh(fair.solids.build(), { layer: 'solid', vertex: RIDE_VERTEX, uniforms }),
      shadedMesh(buildFloor(track).build(), { layer: 'road' }),
      shadedMesh(fair.bulbs.build(), { layer: 'glass', ...glow }),
    ),
    haze: { colour: DUSK.haze, near: 500, far: 4200 },
    update(_frame, seconds) {
      if (!preferences.isCalm) uniforms.time.value += seconds;
    },
  };
}
