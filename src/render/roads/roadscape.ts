import { poseOf } from '../../sim/car.ts';
import type { Course } from '../../sim/course.ts';
import { centreOf, type Rect } from '../../sim/geometry.ts';
import { length } from '../../sim/maths.ts';
import type { RoadLayout } from '../../sim/road.ts';
import { isStage, type Track } from '../../sim/track.ts';
import { hasRoadGates } from '../../track/course.ts';
import { startingGrid } from '../../track/starting-grid.ts';
import { composeStage, type Part } from '../compose.ts';
import { darken, WHITE } from '../kit/colour.ts';
import { cornersOf, grown, MeshBuilder } from '../kit/mesh-builder.ts';
import { loft } from '../kit/solids.ts';
import { GRAINS, grainTexture } from '../scenery/grain.ts';
import { groundMesh } from '../scenery/ground.ts';
import { blocksOf } from '../scenery/layout.ts';
import { addMarkings } from '../scenery/markings.ts';
import type { Theme } from '../scenery/model.ts';
import { addSurfaces } from '../scenery/road.ts';
import { BARRIER_HEIGHT } from '../scenery/walls.ts';
import { barrierPatches } from './barriers.ts';
import { cornersAlong } from './corners.ts';
import { LandMap, landMesh } from './land.ts';
import { createLookout, type Patch, Patches } from './patches.ts';
import { Plots } from './plots.ts';
import { propPatch } from './props.ts';
import { ribbonPatches } from './ribbon.ts';
import { sectionAt, strip } from './sections.ts';
import { patchMeshes } from './shaders.ts';
import { type Placed, type Surroundings, Trackside } from './trackside.ts';
import { plantFinder, woodPatches } from './woods.ts';

/** A track that has roads. */
export type RoadTrack = Track & Required<Pick<Track, 'layout' | 'given'>>;

/** Units from a road's first point to its start line. */
const START_LINE = 20;
const WALL_RANGE = 2400;
const WALL_GREY = 0xdad7d2;

/** All of a road track that never moves, in five draw calls. */
export function buildRoadscape(course: Course, theme: Theme): Part {
  const track = course.track as RoadTrack;
  const { lines, barriers } = track.layout;
  const surroundings = surroundingsOf(track, theme);
  const props = tracksideOf(track, surroundings);
  const plantsNear = plantFinder(surroundings);
  const patches = [
    ...lines.flatMap((line) => ribbonPatches(line, cornersAlong(line), theme)),
    ...barriers.flatMap((barrier) => barrierPatches(barrier, theme)),
    ...blocksOf({ walls: track.given.walls, size: track.size }).map(wallPatch),
    ...props.map((prop) => propPatch(prop, prop.range, theme)),
    ...woodPatches(surroundings),
  ];
  const grain = grainTexture();
  const lookout = createLookout();
  return composeStage([
    new Patches(patches, patchMeshes(lookout, grain), lookout, theme.daylight),
    {
      root: landMesh(surroundings.map, theme, grain),
      propsNear: (point, radius) => [...props, ...plantsNear(point, radius)],
    },
    { root: groundMesh(paintwork(course, track, theme), 'land', grain) },
  ]);
}

export function surroundingsOf({ layout, given, size }: RoadTrack, theme: Theme): Surroundings {
  const rects = [...given.walls, ...given.surfaces, ...given.checkpoints];
  return { theme, plots: new Plots(layout.lines, rects), map: new LandMap(layout.lines, size) };
}

export function tracksideOf(track: RoadTrack, surroundings: Surroundings): Placed[] {
  const [line] = track.layout.lines;
  const corners = cornersAlong(line);
  const trackside = new Trackside(line, surroundings);
  if (hasRoadGates(track)) trackside.addGantry(START_LINE, true);
  if (isStage(track)) trackside.addGantry(line.length, false);
  trackside.clearApexes(corners);
  trackside.addSigns(corners);
  trackside.addBuildings(corners);
  trackside.addRoadside();
  trackside.addLandforms();
  return trackside.props;
}

/** The maker's own surfaces, and over them the grid and the start and finish lines. */
function paintwork(course: Course, track: RoadTrack, theme: Theme): MeshBuilder {
  const mesh = new MeshBuilder('plain');
  mesh.daylight = theme.daylight ?? mesh.daylight;
  addSurfaces(mesh, { surfaces: track.given.surfaces, size: track.size });
  mesh.tag = GRAINS.paint;
  const finish = track.checkpoints[track.checkpoints.length - 1];
  addMarkings(mesh, { arrows: [], grid: startingGrid(course).map(poseOf), finish });
  if (isStage(track)) addStartLine(mesh, track.layout);
  return mesh;
}

function addStartLine(mesh: MeshBuilder, { lines }: RoadLayout): void {
  const [from, to] = [-2, 2].map((units) => sectionAt(lines[0], START_LINE + units));
  strip(
    mesh,
    from,
    to,
    ({ edges }) => -edges[0],
    ({ edges }) => edges[1],
    WHITE,
  );
}

function wallPatch(wall: Rect): Patch {
  const bevel = Math.min(1, wall.w / 4, wall.h / 4);
  return {
    ...centreOf(wall),
    radius: length(wall.w, wall.h) / 2 + BARRIER_HEIGHT,
    range: WALL_RANGE,
    isCourse: true,
    build({ solids }) {
      const rings = [cornersOf(wall, 0), cornersOf(grown(wall, -bevel), BARRIER_HEIGHT)];
      loft(solids, rings, [darken(WALL_GREY, 0.3), WALL_GREY]);
    },
  };
}
