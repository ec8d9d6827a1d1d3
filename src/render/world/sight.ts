import { type Camera, Frustum, Matrix4, Vector3 } from 'three';

const PLANES = 6;
const projection = new Matrix4();
const frustum = new Frustum();

/** What a camera can see, for culling thousands of spheres without making an object for each. */
export class Sight {
  /** Where distances are measured from when choosing detail. */
  readonly eye = new Vector3();
  private readonly planes = new Float64Array(PLANES * 4);

  lookThrough(camera: Camera): this {
    frustum.setFromProjectionMatrix(projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    for (let i = 0; i < PLANES; i++) {
      frustum.planes[i].normal.toArray(this.planes, i * 4);
      this.planes[i * 4 + 3] = frustum.planes[i].constant;
    }
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    return this;
  }

  sees(x: number, y: number, z: number, radius: number): boolean {
    const { planes } = this;
    for (let i = 0; i < planes.length; i += 4) {
      if (planes[i] * x + planes[i + 1] * y + planes[i + 2] * z + planes[i + 3] < -radius) return false;
    }
    return true;
  }
}
