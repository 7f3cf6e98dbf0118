import { TAU } from '../../sim/maths.ts';
import { createGenerator, type Generator, random, randomBetween } from '../../sim/random.ts';
import type { Part } from '../compose.ts';
import { type Colour, mix } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh, UNHAZED_FRAGMENT } from '../kit/shaded-mesh.ts';
import { band, circle } from '../kit/solids.ts';
import { SUN, type Vec3 } from '../kit/sun.ts';
import type { Theme } from './model.ts';

const RIDGE_POINTS = 60;
const CLOUDS = 11;

// Only the camera's rotation applies, and the depth is the farthest there is.
const VERTEX = `
void main() {
  tint = vec4(colour, 1.);
  gl_Position = (TO_SCREEN * vec4(position, 0.)).xyww;
  gl_Position.z *= .999999;
}`;

/** The sky, its clouds and the skyline, all infinitely far away, and the haze that matches them. */
export function buildSky(theme: Theme): Part {
  const mesh = new MeshBuilder('plain');
  const generator = createGenerator(theme.zenith);
  band(mesh, circle(12, 1, -0.01), circle(12, 1, 0.04), theme.haze);
  band(mesh, circle(12, 1, 0.04), circle(12, 1, 0.18), theme.haze, theme.sky);
  band(mesh, circle(12, 1, 0.18), circle(12, 1, 0.5), theme.sky, theme.zenith);
  band(mesh, circle(12, 1, 0.5), circle(12, 0, 1), theme.zenith);
  if (theme.sun) addSun(mesh, theme.sun);
  for (let i = 0; i < CLOUDS; i++)
    addCloud(mesh, theme, ((i + 0.7 * random(generator)) / CLOUDS) * TAU, generator);
  addRidge(mesh, theme, generator);
  const root = shadedMesh(mesh.build(), {
    layer: 'sky',
    vertex: VERTEX,
    fragment: UNHAZED_FRAGMENT,
  });
  return { root, haze: { colour: theme.haze, near: 220, far: 2900 } };
}

function towards(angle: number, slope: number): Vec3 {
  return [Math.cos(angle), slope, Math.sin(angle)];
}

/** Low over the skyline, on the side that the light comes from. */
function addSun(mesh: MeshBuilder, colour: Colour): void {
  const bearing = Math.atan2(SUN[2], SUN[0]);
  mesh.face(
    circle(20, 0.06, 0).map(([x, , z]) => towards(bearing + x, 0.075 + z)),
    colour,
  );
}

/** Three overlapping domes on one flat base. */
function addCloud(mesh: MeshBuilder, theme: Theme, angle: number, generator: Generator): void {
  const base = randomBetween(generator, 0.11, 0.24);
  const size = randomBetween(generator, 0.022, 0.042);
  const { cloud = 0xffffff } = theme;
  const underside = mix(cloud, theme.sky, 0.35);
  for (const puff of [-1, 1, 0]) {
    const radius = size * (puff ? randomBetween(generator, 0.5, 0.75) : 1);
    const arc = Array.from({ length: 8 }, (_, i) => (i / 7) * Math.PI);
    mesh.face(
      arc.map((turn) =>
        towards(
          angle + 1.5 * (puff * size + radius * Math.cos(turn)),
          base + radius * Math.sin(turn),
        ),
      ),
      arc.map((turn) => mix(underside, cloud, (Math.sin(turn) * radius) / size)),
    );
  }
}

function addRidge(mesh: MeshBuilder, { ridge, haze }: Theme, generator: Generator): void {
  let level = 0.5;
  const heights = Array.from({ length: RIDGE_POINTS }, (_, i) => {
    const swell =
      0.6 +
      0.22 * Math.sin((5 * TAU * i) / RIDGE_POINTS) +
      0.18 * Math.sin((8 * TAU * i) / RIDGE_POINTS);
    if (ridge.shape === 'rolling') return swell;
    if (ridge.shape === 'jagged')
      return swell * randomBetween(generator, 0.55, 0.8) + 0.25 * (i % 2);
    if (random(generator) < 0.45) level = level > 0.4 ? 0.25 : randomBetween(generator, 0.55, 1);
    return level;
  });
  heights.forEach((height, i) => {
    const next = heights[(i + 1) % RIDGE_POINTS];
    const [from, to] = [(i / RIDGE_POINTS) * TAU, ((i + 1) / RIDGE_POINTS) * TAU];
    const colourAt = (share: number): number =>
      mix(haze, mix(ridge.colour, ridge.cap, share ** 3), Math.min(1, 0.3 + share));
    mesh.face(
      [
        towards(from, 0),
        towards(to, 0),
        towards(to, next * ridge.height),
        towards(from, height * ridge.height),
      ],
      [haze, haze, colourAt(next), colourAt(height)],
    );
  });
}
