import { type Pose, poseOf } from '../../sim/car.ts';
import type { Course } from '../../sim/course.ts';
import type { Point } from '../../sim/geometry.ts';
import { composeStage, type Part } from '../compose.ts';
import { mix, WHITE } from '../kit/colour.ts';
import { CulledMesh } from '../kit/culled-mesh.ts';
import { grown, MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { addDressing, WOODS_DEPTH } from './dressing.ts';
import { GRAINS, grainTexture } from './grain.ts';
import { addInfields, addLand, groundMesh } from './ground.ts';
import { addKerbs } from './kerbs.ts';
import { layoutOf } from './layout.ts';
import { addMarkings, type RaceMarkings } from './markings.ts';
import type { Theme } from './model.ts';
import { addRoad, addSurfaces } from './road.ts';
import { addRoadLines } from './road-lines.ts';
import { bakeShade } from './shade-map.ts';
import { addWalls } from './walls.ts';

/** Units that the tallest tree's shadow reaches, and from the start to the grandstands. */
const LONGEST_SHADOW = 70;
const FIRST_SIGHT = 220;

// Its faces are small, so haze is mixed at their corners, which leaves each pixel nothing to do.
const SOLID_VERTEX = `
void main() {
  emit(position);
  tint = vec4(mix(colour, HAZE_COLOUR, clamp(haze, 0., .7)), 1.);
}`;
const SOLID_FRAGMENT = 'void main() { gl_FragColor = vec4(tint.rgb, 1.); }';

/** All of a track that never moves, in three draw calls: the road, the land, and what stands. */
export function buildLandscape(course: Course, theme: Theme, markings?: RaceMarkings): Part {
  const { track } = course;
  const layout = layoutOf(course);

  const solids = new MeshBuilder('sunlit');
  const road = new MeshBuilder('plain');
  const land = new MeshBuilder('plain');
  for (const mesh of [solids, road, land]) mesh.daylight = theme.daylight ?? mesh.daylight;

  addWalls(solids, layout);
  const props = addDressing(solids, layout, theme, aheadOf(poseOf(track.start)));

  addRoad(road, course, theme.road, markings?.legs ?? []);
  addRoadLines(road, layout, course.walls, mix(theme.road, WHITE, 0.6));
  addSurfaces(road, track);
  road.tag = GRAINS.paint;
  if (markings) addMarkings(road, markings);

  addLand(land, layout, theme);
  land.tag = GRAINS.smooth;
  addKerbs(land, layout);
  addInfields(land, layout, theme);

  const shadeArea = grown({ x: 0, y: 0, ...track.size }, WOODS_DEPTH + LONGEST_SHADOW);
  const shade = bakeShade(shadeArea, layout, solids.shadows);
  // A wall's shade falls within its kerb, so the road needs none unless some walls lack one.
  const isKerbed = layout.kerbed.length === layout.edges.length;
  const grain = grainTexture();
  const shading = { layer: 'solid', vertex: SOLID_VERTEX, fragment: SOLID_FRAGMENT } as const;
  return composeStage([
    new CulledMesh(shadedMesh(solids.build(), shading), track.size),
    { root: groundMesh(road, 'road', grain, isKerbed ? undefined : shade), propsNear: () => props },
    new CulledMesh(groundMesh(land, 'land', grain, shade), track.size),
  ]);
}

/** The middle of what a driver sees from the start. */
function aheadOf({ x, y, heading }: Pose): Point {
  return { x: x + FIRST_SIGHT * Math.cos(heading), y: y + FIRST_SIGHT * Math.sin(heading) };
}
