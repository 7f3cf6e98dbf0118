import { Matrix4, type PerspectiveCamera } from 'three';
import type { Haze } from '../stage.ts';
import { channel } from './colour.ts';

/**
 * The camera and the haze of the shot being drawn, which every shader reads. As one array they
 * cost a draw one upload, where three.js's own matrices and fog take up to six.
 */
export const sight = { value: new Float32Array(36) };

// LENS turns right, up and backwards, as the camera sees them, into directions in the scene.
// SPREAD is the tangent of half the vertical field of view.
export const SIGHT_GLSL = `
uniform vec4 sight[9];
#define TO_SCREEN mat4(sight[0], sight[1], sight[2], sight[3])
#define LENS mat3(sight[4].xyz, sight[5].xyz, sight[6].xyz)
#define SPREAD sight[4].w
#define ASPECT sight[5].w
#define EYE sight[7].xyz
#define HAZE_START sight[6].w
#define HAZE_RATE sight[7].w
#define HAZE_COLOUR sight[8].rgb
`;

const toScreen = new Matrix4();

/** The haze begins and ends `setback` units further off than it says. */
export function lookThrough(camera: PerspectiveCamera, haze: Haze, setback: number): void {
  const { value } = sight;
  toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).toArray(value);
  camera.matrixWorld.toArray(value, 16);
  value[19] = 1 / camera.projectionMatrix.elements[5];
  value[23] = camera.aspect;
  value[27] = haze.near + setback;
  value[31] = 1 / (haze.far - haze.near);
  for (let i = 0; i < 3; i++) value[32 + i] = channel(haze.colour, i);
}
