/** How the player and the device want every scene drawn. The page sets these; stages only read. */
export const preferences = {
  /** Reduced motion: nothing bobs or flashes, and the camera neither flies nor widens with speed. */
  isCalm: false,
  /** Times each chase camera's own distance and height. */
  cameraDistance: 1,
  /** Times the usual number of props. It acts when a stage is built. */
  scenery: 1,
  /** Times the usual number of particles. */
  particles: 1,
};

/** Any further back and the camera would be among the tall trees. */
export const CAMERA_DISTANCES = { min: 0.7, max: 1.35, step: 0.05 };
