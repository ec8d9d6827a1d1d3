import { type Camera, Matrix4, type Sphere, Vector3 } from 'three';

const PLANES = 6;
/** A camera that eases to rest never quite stops. This is a tenth of a millimetre, or a twentieth of a pixel. */
const STILL = 1e-4;
const projection = new Matrix4();
const sphere = new Float32Array(4);

const project = (out: Matrix4, camera: Camera): Matrix4 =>
  out.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);

/** What a camera can see, for culling thousands of spheres without making an object for each. */
export class Sight {
  /** Where distances are measured from when choosing detail. */
  readonly eye = new Vector3();
  /** How many of the picture's heights a metre fills, a metre from the eye. */
  heightsAtOneMetre = 0;
  private readonly planes = new Float64Array(PLANES * 4);
  private readonly projection = new Matrix4();

  lookThrough(camera: Camera): this {
    // three's `Frustum` finds the same planes, and boxes each of their numbers on the way.
    const { planes } = this;
    const { elements } = project(this.projection, camera);
    for (let plane = 0, at = 0; plane < PLANES; plane++, at += 4) {
      const sign = plane & 1 ? 1 : -1;
      for (let i = 0; i < 4; i++) planes[at + i] = elements[i * 4 + 3] + sign * elements[i * 4 + (plane >> 1)];
      const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2);
      for (let i = 0; i < 4; i++) planes[at + i] /= length;
    }
    this.heightsAtOneMetre = camera.projectionMatrix.elements[5] / 2;
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    return this;
  }

  /** Whether a camera sees what it saw when it was last looked through. */
  isThatOf(camera: Camera): boolean {
    const { elements } = project(projection, camera);
    for (let i = 0; i < elements.length; i++)
      if (Math.abs(elements[i] - this.projection.elements[i]) > STILL) return false;
    return true;
  }

  /** The sphere's centre and radius start at an index, since a call boxes each number that it passes. */
  seesSphereAt(floats: Float32Array, at: number): boolean {
    const { planes } = this;
    for (let i = 0; i < planes.length; i += 4) {
      const inside = planes[i] * floats[at] + planes[i + 1] * floats[at + 1] + planes[i + 2] * floats[at + 2];
      if (inside + planes[i + 3] < -floats[at + 3]) return false;
    }
    return true;
  }

  /** For a square of ground, which a sphere fits badly. */
  seesBlock(block: { x: number; z: number; widthMetres: number; low: number; high: number }): boolean {
    const { planes } = this;
    for (let i = 0; i < planes.length; i += 4) {
      const x = planes[i] > 0 ? block.x + block.widthMetres : block.x;
      const y = planes[i + 1] > 0 ? block.high : block.low;
      const z = planes[i + 2] > 0 ? block.z + block.widthMetres : block.z;
      if (planes[i] * x + planes[i + 1] * y + planes[i + 2] * z + planes[i + 3] < 0) return false;
    }
    return true;
  }

  seesBall({ center, radius }: Sphere): boolean {
    sphere[0] = center.x;
    sphere[1] = center.y;
    sphere[2] = center.z;
    sphere[3] = radius;
    return this.seesSphereAt(sphere, 0);
  }

  sees(x: number, y: number, z: number, radius: number): boolean {
    sphere[0] = x;
    sphere[1] = y;
    sphere[2] = z;
    sphere[3] = radius;
    return this.seesSphereAt(sphere, 0);
  }
}
