import { type Material, type Mesh, type Object3D, ShaderMaterial, Texture } from 'three';

/** Frees the geometries, materials and textures of everything under `root`. */
export function disposeTree(root: Object3D): void {
  root.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const each of [material].flat()) disposeMaterial(each);
  });
}

function disposeMaterial(material: Material): void {
  const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms) : [];
  for (const value of [...Object.values(material), ...uniforms.map((uniform) => uniform.value)]) {
    if (value instanceof Texture) value.dispose();
  }
  material.dispose();
}
