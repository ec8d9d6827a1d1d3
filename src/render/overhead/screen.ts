import { type PerspectiveCamera, Vector2, Vector3 } from 'three';
import { smoothstep } from '../../core/maths.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Actor } from '../../sim/state.ts';
import { NEAR_FADE_METRES } from '../actors/crowd/lookout.ts';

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

  constructor(readonly camera: PerspectiveCamera) {}

  /** Called once a frame, before any look-up. */
  begin(cssSize: Vector2, alpha: number): void {
    const shortSide = Math.min(cssSize.x, cssSize.y);
    this.size.copy(cssSize).divideScalar(Math.max(1, shortSide / SHORT_SIDE_POINTS));
    this.alpha = alpha;
    this.camera.updateMatrixWorld();
  }

  locate(position: Vec3): Spot {
    this.seen.copy(position);
    return this.project();
  }

  /** `heightShare` is 0 at the actor's feet and 1 at the top of its head. */
  locateActor(actor: Actor, heightShare: number): Spot {
    this.seen.copy(actor.previousPosition).lerp(actor.position, this.alpha);
    this.seen.y += actor.rules.heightMetres * heightShare;
    return this.project();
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

  /** Like `shows`, for use between frames, when the camera may have moved. */
  showsNow(position: Vec3, marginPoints: number): boolean {
    this.camera.updateMatrixWorld();
    return this.shows(this.locate(position), marginPoints);
  }

  /** How far the crowd has thinned out an actor at a spot, for being close to the camera. */
  loomingShare({ depthMetres }: Spot, { rules }: Actor): number {
    return smoothstep(NEAR_FADE_METRES.from, NEAR_FADE_METRES.to, depthMetres - rules.heightMetres / 2);
  }

  private project(): Spot {
    const { spot, seen, size, camera } = this;
    const lens = camera.projectionMatrix.elements;
    seen.applyMatrix4(camera.matrixWorldInverse);
    spot.depthMetres = -seen.z;
    spot.pointsPerMetre = (lens[5] * size.y) / 2 / Math.max(-seen.z, camera.near);
    spot.x = size.x / 2 + seen.x * spot.pointsPerMetre - (lens[8] * size.x) / 2;
    spot.y = size.y / 2 - seen.y * spot.pointsPerMetre + (lens[9] * size.y) / 2;
    return spot;
  }
}
