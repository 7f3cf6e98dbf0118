import type { Object3D } from 'three';
import type { Frame } from '../play/frame.ts';
import type { World } from '../sim/world.ts';

export const CAMERAS = ['chase', 'top'] as const;

export type CameraKind = (typeof CAMERAS)[number];

/** What the player is looking at. */
export interface Shot {
  camera: CameraKind;
  /** The index of the car to follow, and whose next gate is lit. */
  car: number;
}

/** Everything that one mode draws on one track. The view owns the renderer and the cameras. */
export interface Stage {
  readonly root: Object3D;
  /** A drive begins, on the same track: marks and effects are cleared. */
  reset(world: World): void;
  /** Reacts to a tick's state and events. */
  afterTick(world: World): void;
  /** Moves things to this frame; `seconds` of game time have passed since the last one. */
  update(frame: Frame, seconds: number): void;
  /** Adjusts what depends on who is looking, just before a shot is rendered. */
  aim(frame: Frame, shot: Shot): void;
}

export type StageBuilder = (world: World) => Stage;
