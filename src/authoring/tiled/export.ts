import { type Draft, draftOf } from '../../formats/track-file.ts';
import { cornersOf, type Rect } from '../../sim/geometry.ts';
import type { Road } from '../../sim/road.ts';
import { listsOf } from './curves.ts';

/** Pixels: the grid that Tiled snaps to. */
const TILE = 20;
const COLOURS = {
  Surfaces: '#b08d57',
  Walls: '#50555c',
  Checkpoints: '#1e88e5',
  Start: '#e53935',
  Roads: '#f9a825',
};

/** The data of a .tmj map, which imports as the same draft. A unit is a pixel. */
export function exportTiled(draft: Draft): object {
  const { name, setting, laps, size, start, checkpoints, walls, surfaces, roads } = draftOf(draft);
  let nextId = 1;
  const object = (type: string, rect: Rect, more: object = {}): object => ({
    id: nextId++,
    name: '',
    type,
    ...placeOf(rect),
    width: rect.w,
    height: rect.h,
    visible: true,
    ...more,
  });
  const startObject = ({ x, y, heading }: NonNullable<Draft['start']>): object => {
    const properties = heading === undefined ? [] : [property('heading', 'float', heading)];
    return object('start', { x, y, w: 0, h: 0 }, { name: 'Start', point: true, properties });
  };
  const roadObject = (road: Road, index: number): object =>
    object(
      'road',
      { x: 0, y: 0, w: 0, h: 0 },
      {
        name: `Road ${index + 1}`,
        [road.closed ? 'polygon' : 'polyline']: road.points.map(({ x, y }) => ({ x, y })),
        properties: [
          property('roadPoints', 'bool', true),
          ...listsOf(road).map(([field, list]) => property(field, 'string', list)),
        ],
      },
    );
  const layers = [
    // One layer for every kind, because their order decides which wins where they overlap.
    surfaces.map((surface) => object(surface.kind, surface)),
    walls.map((wall) => object('wall', wall)),
    checkpoints.map((gate, index) => object('checkpoint', gate, { name: `Gate ${index + 1}` })),
    start ? [startObject(start)] : [],
    ...(roads ? [roads.map(roadObject)] : []),
  ].map(layerOf);
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: Math.ceil(size.w / TILE),
    height: Math.ceil(size.h / TILE),
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: layers.length + 1,
    nextobjectid: nextId,
    properties: [
      property('name', 'string', name),
      property('setting', 'string', setting),
      property('laps', 'int', laps),
      property('groundWidth', 'float', size.w),
      property('groundHeight', 'float', size.h),
    ],
    tilesets: [],
    layers,
  };
}

/** Tiled turns an object about its first corner. */
function placeOf(rect: Rect): object {
  const { x, y, angle } = rect;
  if (!angle) return { x, y, rotation: 0 };
  const properties = [property('unturnedX', 'float', x), property('unturnedY', 'float', y)];
  return { ...cornersOf(rect)[0], rotation: angle, properties };
}

function layerOf(objects: object[], index: number): object {
  const [name, color] = Object.entries(COLOURS)[index];
  const look = { color, draworder: 'index', opacity: 1, visible: true };
  return { id: index + 1, type: 'objectgroup', name, x: 0, y: 0, ...look, objects };
}

function property(name: string, type: string, value: string | number | boolean): object {
  return { name, type, value };
}
