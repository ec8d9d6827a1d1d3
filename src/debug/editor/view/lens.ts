import { Matrix4, type PerspectiveCamera, Plane, type Ray, Vector3 } from 'three';
import { distance, type Vec3 } from '../../../core/vector.ts';
import { rayThrough } from '../../workbench/rays.ts';

/** CSS pixels from the top left of the view. */
export interface Pixel {
  x: number;
  y: number;
}

/** Lines are cut off this far before the eye. */
const NEAR_METRES = 0.3;
/** A drag that meets its plane further off than this has left it. */
const FAR_METRES = 4000;
/** A ray is followed in steps that grow by this much, and the last is halved until it is this short. */
const MARCH_GROWTH = 1.02;
const CLOSE_METRES = 0.002;

export function pixelGap(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Turns places in the world into places on the screen, and back. */
export class Lens {
  width = 1;
  height = 1;
  /** What is further off than this would only clutter the horizon. */
  reachMetres = Infinity;
  readonly eye = new Vector3();
  private readonly matrix = new Matrix4();
  private readonly next = new Matrix4();

  constructor(private readonly camera: PerspectiveCamera) {}

  /** Catches up with the camera, and says whether the view has changed. */
  refresh(width: number, height: number): boolean {
    const { camera, next } = this;
    camera.updateMatrixWorld();
    next.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    if (next.equals(this.matrix) && width === this.width && height === this.height) return false;
    this.matrix.copy(next);
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    Object.assign(this, { width, height });
    return true;
  }

  /** Metres before the eye. */
  depthOf({ x, y, z }: Vec3): number {
    const m = this.matrix.elements;
    return m[3] * x + m[7] * y + m[11] * z + m[15];
  }

  /** `null` behind the eye. */
  project(point: Vec3): Pixel | null {
    const depth = this.depthOf(point);
    if (depth < NEAR_METRES / 2) return null;
    const { x, y, z } = point;
    const m = this.matrix.elements;
    return {
      x: ((1 + (m[0] * x + m[4] * y + m[8] * z + m[12]) / depth) * this.width) / 2,
      y: ((1 - (m[1] * x + m[5] * y + m[9] * z + m[13]) / depth) * this.height) / 2,
    };
  }

  /** A line on the screen, without whatever of it is behind the eye, or beyond some depth. */
  projectLine(points: readonly Vec3[], farMetres = Infinity): Pixel[][] {
    const runs: Pixel[][] = [[]];
    points.forEach((point, index) => {
      const before = points[index - 1] ?? point;
      const [from, to] = [this.depthOf(before) - NEAR_METRES, this.depthOf(point) - NEAR_METRES];
      if (from > farMetres && to > farMetres) {
        if (runs.at(-1)?.length) runs.push([]);
        return;
      }
      if (from < 0 !== to < 0) {
        if (from < 0) runs.push([]);
        runs.at(-1)?.push(this.project(new Vector3().copy(before).lerp(point, from / (from - to))) as Pixel);
      }
      if (to >= 0) runs.at(-1)?.push(this.project(point) as Pixel);
    });
    return runs.filter((run) => run.length > 1);
  }

  /** Whether any of a ball may be in view. */
  sees(centre: Vec3, radiusMetres: number): boolean {
    const depth = this.depthOf(centre);
    if (depth - radiusMetres > this.reachMetres) return false;
    if (depth < radiusMetres + NEAR_METRES) return depth > -radiusMetres;
    const { x, y } = this.project(centre) as Pixel;
    const margin = this.pixelReach(centre, radiusMetres);
    return x > -margin && x < this.width + margin && y > -margin && y < this.height + margin;
  }

  /** No part of a ball is drawn further than this from its centre. */
  pixelReach(centre: Vec3, radiusMetres: number): number {
    const depth = this.depthOf(centre);
    return depth > 2 * radiusMetres ? (3 * radiusMetres) / this.pixelMetres(centre) : Infinity;
  }

  distanceTo(point: Vec3): number {
    return distance(this.eye, point);
  }

  /** How many metres a pixel covers at a point. */
  pixelMetres(point: Vec3): number {
    return (2 * Math.max(this.depthOf(point), NEAR_METRES)) / (this.camera.projectionMatrix.elements[5] * this.height);
  }

  /** Where the ray through a pixel meets a level plane. */
  onLevel(pixel: Pixel, heightMetres: number): Vec3 | null {
    const hit = this.rayThrough(pixel).intersectPlane(new Plane(new Vector3(0, 1, 0), -heightMetres), new Vector3());
    return hit && this.distanceTo(hit) < FAR_METRES ? hit : null;
  }

  /** Where it first goes under some ground, whatever stands in the way. */
  onGround(pixel: Pixel, heightAt: (x: number, z: number) => number): Vec3 | null {
    const ray = this.rayThrough(pixel);
    const point = new Vector3();
    const isUnder = (metres: number): boolean => ray.at(metres, point).y < heightAt(point.x, point.z);
    let [near, far] = [0, NEAR_METRES];
    while (far < FAR_METRES && !isUnder(far)) [near, far] = [far, far * MARCH_GROWTH];
    if (far >= FAR_METRES) return null;
    while (far - near > CLOSE_METRES) {
      const middle = (near + far) / 2;
      [near, far] = isUnder(middle) ? [near, middle] : [middle, far];
    }
    return point.setY(heightAt(point.x, point.z));
  }

  private rayThrough({ x, y }: Pixel): Ray {
    return rayThrough(this.camera, (2 * x) / this.width - 1, 1 - (2 * y) / this.height);
  }
}
