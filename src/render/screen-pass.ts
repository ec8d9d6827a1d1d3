import { Mesh, PlaneGeometry, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import vertexShader from './shaders/post.vert.glsl?raw';
import spiralChunk from './shaders/spiral.glsl?raw';

/** Runs a fragment shader over the whole of its target. */
export class ScreenPass extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor(fragment: string, options: ShaderMaterialParameters) {
    const fragmentShader = `${spiralChunk}\n${fragment}`;
    super(new PlaneGeometry(2, 2), new ShaderMaterial({ ...options, vertexShader, fragmentShader, depthTest: false }));
    this.frustumCulled = this.matrixAutoUpdate = false;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
