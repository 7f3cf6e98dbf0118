// Runs in a page that has only a canvas: the least that stock three.js can draw of Rally.

import {
  BoxGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import rally from '../../assets/tracks/rally.json';

const [W, H] = [700, 600];
const WALL_HEIGHT = 7;

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const renderer = new WebGLRenderer({ canvas, antialias: canvas.dataset.antialias === 'true' });
const ground = new Mesh(
  new PlaneGeometry(W, H).rotateX(-Math.PI / 2).translate(W / 2, 0, H / 2),
  new MeshLambertMaterial({ color: 0x6b6e7d }),
);
const walls = new InstancedMesh(
  new BoxGeometry(),
  new MeshLambertMaterial({ color: 0xaeadb0 }),
  rally.walls.length,
);
rally.walls.forEach(({ x, y, w, h }, index) => {
  const place = new Matrix4().makeScale(w, WALL_HEIGHT, h);
  walls.setMatrixAt(index, place.setPosition(x + w / 2, WALL_HEIGHT / 2, y + h / 2));
});
const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(-0.6, 0.7, 0.4);
const scene = new Scene().add(ground, walls, sun, new HemisphereLight(0xffffff, 0x444444));
scene.background = new Color(0x86b9f2);

// It circles the ground with the chase camera's height, tilt and lens.
const camera = new PerspectiveCamera(60, canvas.width / canvas.height, 7, 8000);
requestAnimationFrame(function draw(now) {
  requestAnimationFrame(draw);
  const angle = now / 1500;
  camera.position.set(W / 2 + 220 * Math.cos(angle), 37, H / 2 + 220 * Math.sin(angle));
  camera.rotation.set(-0.29, Math.PI - angle, 0, 'YXZ');
  renderer.render(scene, camera);
});
