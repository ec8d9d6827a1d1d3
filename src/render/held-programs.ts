import { Material, Mesh, type Scene } from 'three';

/**
 * three.js deletes a shader program with the last material that uses it. This puts off the disposal of a scene's materials
 * until the returned function is called, so that the next scene finds the programs that it shares with this one.
 */
export function holdPrograms(scene: Scene): () => void {
  const materials = new Set<Material>();
  scene.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    for (const material of [object.material, object.customDepthMaterial ?? []].flat()) materials.add(material);
  });
  const disposed: Material[] = [];
  for (const material of materials) material.dispose = () => void disposed.push(material);
  return () => {
    for (const material of materials) material.dispose = Material.prototype.dispose;
    for (const material of disposed) material.dispose();
  };
}
