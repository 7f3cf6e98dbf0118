import { Group } from 'three';
import type { Course } from '../../sim/course.ts';
import type { Part } from '../compose.ts';
import { grown, MeshBuilder } from '../kit/mesh-builder.ts';
import { STILL_VERTEX, shadedMesh } from '../kit/shaded-mesh.ts';
import { addDressing, WOODS_DEPTH } from './dressing.ts';
import { GRAINS } from './grain.ts';
import { addGround, addInfields, groundMesh } from './ground.ts';
import { layoutOf } from './layout.ts';
import { addMarkings, type RaceMarkings } from './markings.ts';
import { bakeShade } from './shade-map.ts';
import type { Theme } from './themes.ts';
import { addKerbs, addWalls } from './walls.ts';

/** Units that the tallest tree's shadow reaches. */
const LONGEST_SHADOW = 70;

/** All of a track that never moves, in two draw calls: what is flat, and what stands on it. */
export function buildLandscape(course: Course, theme: Theme, markings?: RaceMarkings): Part {
  const { track } = course;
  const layout = layoutOf(course);

  const solids = new MeshBuilder('sunlit');
  addWalls(solids, layout);
  addDressing(solids, layout, theme, track.start);

  const flats = new MeshBuilder('plain');
  addGround(flats, layout, track.surfaces, theme);
  flats.tag = GRAINS.paint;
  if (markings) addMarkings(flats, markings);
  addKerbs(flats, layout);
  addInfields(flats, layout, theme);

  const shadeArea = grown({ x: 0, y: 0, ...track.size }, WOODS_DEPTH + LONGEST_SHADOW);
  const shade = bakeShade(shadeArea, layout, solids.shadows, markings?.legs ?? []);
  const root = new Group().add(
    shadedMesh(solids.build(), { layer: 'solid', vertex: STILL_VERTEX }),
    groundMesh(flats, shade, shadeArea),
  );
  return { root };
}
