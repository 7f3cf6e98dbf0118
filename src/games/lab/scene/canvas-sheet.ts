import { CanvasTexture, type Mesh } from 'three';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { createPen, type Pen } from '../../../render/kit/pen.ts';
import { type Layer, shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import type { Size } from '../../../sim/geometry.ts';

export interface Sheet {
  /** Top left, bottom left, bottom right and top right of the drawing. */
  corners: readonly Vec3[];
  /** In the units that `draw` uses. */
  size: Size;
  /** Texels along the longer side. */
  texels: number;
  layer: Layer;
  draw(pen: Pen): void;
}

// The corners' red and green are the texture's coordinates.
const CORNER_COLOURS = [0x00ff00, 0x000000, 0xff0000, 0xffff00];
const FRAGMENT = `
uniform sampler2D drawing;
void main() { gl_FragColor = vec4(hazed(texture2D(drawing, tint.xy, -.6).rgb), 1.); }`;

/** A flat rectangle that shows a drawing, made once. */
export function buildSheet({ corners, size, texels, layer, draw }: Sheet): Mesh {
  const scale = texels / Math.max(size.w, size.h);
  const pen = createPen(Math.ceil(size.w * scale), Math.ceil(size.h * scale));
  const { canvas } = pen;
  pen.scale(canvas.width / size.w, canvas.height / size.h);
  draw(pen);
  const mesh = new MeshBuilder('plain');
  mesh.face(corners, CORNER_COLOURS);
  const uniforms = { drawing: { value: new CanvasTexture(canvas) } };
  return shadedMesh(mesh.build(), { layer, fragment: FRAGMENT, uniforms });
}
