import type { InstancedBufferGeometry, Mesh } from 'three';

/** three has no mesh that only casts a shadow, so this one is given instances for the shadow pass alone. */
export function castOnly(mesh: Mesh, instances: () => number): void {
  const geometry = mesh.geometry as InstancedBufferGeometry;
  const hide = (): void => {
    geometry.instanceCount = 0;
  };
  hide();
  mesh.castShadow = true;
  mesh.onBeforeShadow = () => {
    geometry.instanceCount = instances();
  };
  mesh.onBeforeRender = hide;
}
