import { type PerspectiveCamera, Vector2, Vector3 } from 'three';
import { lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Actor } from '../../sim/state.ts';

/** A point is a CSS pixel until the screen's shorter side passes this; beyond it, points grow with the screen. */
const SHORT_SIDE_POINTS = 520;

/** A place on the screen, in points from its top left. */
export interface Spot {
  x: number;
  y: number;
  /** Ahead of the camera; below 0 behind it, where `x` and `y` mean nothing. */
  depthMetres: number;
  pointsPerMetre: number;
}

/** Finds where things in the world appear. The spot that it returns is reused. */
export class Screen {
  /** In points. */
  readonly size = new Vector2(1, 1);
  private alpha = 1;
  private readonly spot: Spot = { x: 0, y: 0, depthMetres: 0, pointsPerMetre: 0 };
  private readonly seen = new Vector3();
  private readonly feet = vec3();

  constructor(readonly camera: PerspectiveCamera) {}

  /** Called once a frame, before any look-up. */
  begin(cssSize: Vector2, alpha: number): void {
    const shortSide = Math.min(cssSize.x, cssSize.y);
    this.size.copy(cssSize).divideScalar(Math.max(1, shortSide / SHORT_SIDE_POINTS));
    this.alpha = alpha;
    this.camera.updateMatrixWorld();
  }

  locate(position: Vec3, liftMetres = 0): Spot {
    const { spot, seen, size, camera } = this;
    seen.set(position.x, position.y + liftMetres, position.z).applyMatrix4(camera.matrixWorldInverse);
    spot.depthMetres = -seen.z;
    spot.pointsPerMetre = (camera.projectionMatrix.elements[5] * size.y) / 2 / Math.max(-seen.z, camera.near);
    seen.applyMatrix4(camera.projectionMatrix);
    spot.x = ((seen.x + 1) * size.x) / 2;
    spot.y = ((1 - seen.y) * size.y) / 2;
    return spot;
  }

  /** `heightShare` is 0 at the actor's feet and 1 at the top of its head. */
  locateActor(actor: Actor, heightShare: number): Spot {
    lerpVec(this.feet, actor.previousPosition, actor.position, this.alpha);
    return this.locate(this.feet, actor.rules.heightMetres * heightShare);
  }

  /** Whether the spot is on the screen, or no more than `marginPoints` outside it. */
  shows({ x, y, depthMetres }: Spot, marginPoints = 0): boolean {
    const { size } = this;
    return (
      depthMetres > this.camera.near &&
      Math.abs(x - size.x / 2) < size.x / 2 + marginPoints &&
      Math.abs(y - size.y / 2) < size.y / 2 + marginPoints
    );
  }
}
