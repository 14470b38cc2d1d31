import { type Material, Mesh, type Object3D, ShaderMaterial, Texture } from "three";

/** Frees what the graphics chip holds for an object and all that is in it. */
export function disposeOf(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (object instanceof Mesh) {
      object.geometry.dispose();
      disposeOfMaterial(object.material);
    }
    if ("dispose" in object && typeof object.dispose === "function") object.dispose();
  });
}

export function disposeOfMaterial(material: Material): void {
  const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms) : [];
  for (const part of [...Object.values(material), ...uniforms.map(({ value }) => value)]) {
    if (part instanceof Texture) part.dispose();
  }
  material.dispose();
}
