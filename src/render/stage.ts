import type { Object3D, Vector3 } from 'three';
import type { Frame } from '../race/frame.ts';
import type { Point, Size } from '../sim/geometry.ts';
import type { World } from '../sim/world.ts';
import type { ChaseStyle } from './camera/chase.ts';
import type { Framing } from './camera/framing.ts';
import type { PropShape } from './kit/prop-shape.ts';

export const CAMERAS = ['chase', 'top'] as const;

export type CameraKind = (typeof CAMERAS)[number];

/** One for each player. */
export const MOST_SHOTS = 4;

/** What the player is looking at. */
export interface Shot {
  camera: CameraKind;
  /** The index of the car to follow, and whose next gate is lit. */
  car: number;
  /** The other players' cars, when all share this shot. */
  partners?: readonly number[];
  /** Where a replay's director has put the camera. Such a shot has no signs for the driver. */
  framing?: Framing;
}

/** Where a shot's camera has got to, for things that must stay legible from anywhere. */
export interface Viewpoint {
  /** Its shot's index among those of the frame. */
  readonly slot: number;
  /** The size of its picture in CSS pixels. */
  readonly pane: Size;
  /** Where the camera is, the unit vector that it looks along, and radians from that to a corner of the picture. */
  readonly eye: Vector3;
  readonly gaze: Vector3;
  readonly halfAngle: number;
  /** 0 in the chase camera, 1 in top view, and between them during a change. */
  readonly overhead: number;
  /** The size of a CSS pixel on the ground at the centre of the picture. */
  readonly unitsPerPixel: number;
}

/** The colour of the background, and the distances over which things fade into it. */
export interface Haze {
  colour: number;
  near: number;
  far: number;
}

/**
 * Everything that one mode draws on one track. The view owns the renderer and the cameras, and
 * disposes of whatever hangs under `root`. A ground point (x, y) is at (x, 0, y) in the scene.
 */
export interface Stage {
  readonly root: Object3D;
  readonly haze?: Haze;
  readonly chase?: ChaseStyle;
  /** What stands within so many units of a point, and perhaps more. */
  propsNear?(point: Point, radius: number): readonly PropShape[];
  /** A drive begins, on the same track: marks and effects are cleared. */
  reset(world: World): void;
  /** Reacts to a tick's state and events. */
  afterTick(world: World): void;
  /** Moves things to this frame; `seconds` of game time have passed since the last one. */
  update(frame: Frame, seconds: number): void;
  /** Adjusts what depends on who is looking, just before a shot is rendered. */
  aim(frame: Frame, shot: Shot, viewpoint: Viewpoint): void;
}

export type StageBuilder = (world: World) => Stage;
