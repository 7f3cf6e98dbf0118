export type Vec3 = readonly [x: number, up: number, z: number];

/** A unit vector towards the sun, which stands in the south-west. */
export const SUN: Vec3 = [-0.6, 0.69, 0.405];

/** What a colour is multiplied by in shade, and what full sun adds to that. */
export const SKYLIGHT: Vec3 = [0.66, 0.68, 0.8];
export const SUNLIGHT: Vec3 = [0.52, 0.48, 0.28];

/** How far a shadow reaches along the ground for each unit of height. */
export const SHADOW_X = -SUN[0] / SUN[1];
export const SHADOW_Y = -SUN[2] / SUN[1];
