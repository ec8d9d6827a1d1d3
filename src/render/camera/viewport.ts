import { type PerspectiveCamera, Vector3 } from 'three';
import { radians } from '../../core/maths.ts';
import { distance, type Vec3 } from '../../core/vector.ts';
import type { Monster } from '../../sim/state.ts';
import type { FollowCamera } from './follow-camera.ts';

/** CSS pixels from the top left. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** A fingertip is not exact: this much round a body counts as on it. */
const TAP_SLACK_PIXELS = 22;

const projected = new Vector3();
const onScreen: ScreenPoint = { x: 0, y: 0 };

/** Joins the follow camera to the one that draws, and the world to the screen. */
export class Viewport {
  /** Places the drawing camera anew after the follow camera has, for a debug view. */
  override: ((camera: PerspectiveCamera) => void) | null = null;
  private width = 1;
  private height = 1;

  constructor(
    private readonly follow: FollowCamera,
    private readonly camera: PerspectiveCamera,
  ) {}

  resize(cssWidth: number, cssHeight: number): void {
    this.width = cssWidth;
    this.height = cssHeight;
    this.follow.aspect = cssWidth / cssHeight;
  }

  /** Places the drawing camera for a moment between the last two ticks. */
  place(alpha: number): void {
    const { follow, camera } = this;
    const { yaw, pitch, crane, fovDegrees } = follow.place(alpha);
    camera.position.copy(follow.position);
    // A three.js camera looks along -z.
    camera.rotation.set(-pitch - crane - follow.shake.pitch(alpha), yaw + follow.shake.yaw(alpha) + Math.PI, 0, 'YXZ');
    camera.fov = follow.fitFov(fovDegrees);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.override?.(camera);
  }

  /** Where a point `liftMetres` above `position` shows. Returns false if it is behind the camera. */
  project(position: Vec3, liftMetres: number, out: ScreenPoint): boolean {
    projected.set(position.x, position.y + liftMetres, position.z).applyMatrix4(this.camera.matrixWorldInverse);
    if (projected.z >= 0) return false;
    projected.applyMatrix4(this.camera.projectionMatrix);
    out.x = ((1 + projected.x) / 2) * this.width;
    out.y = ((1 - projected.y) / 2) * this.height;
    return true;
  }

  /** The id of the living monster under a point of the screen, or 0. */
  monsterAt(point: ScreenPoint, monsters: readonly Monster[]): number {
    const pixelsAtOneMetre = this.height / (2 * Math.tan(radians(this.camera.fov) / 2));
    let bestId = 0;
    let bestMiss = 1;
    for (const { id, state, position, rules } of monsters) {
      if (state === 'dead' || !this.project(position, rules.heightMetres / 2, onScreen)) continue;
      const pixelsPerMetre = pixelsAtOneMetre / distance(position, this.camera.position);
      const miss = Math.hypot(
        (point.x - onScreen.x) / (rules.radiusMetres * pixelsPerMetre + TAP_SLACK_PIXELS),
        (point.y - onScreen.y) / ((rules.heightMetres / 2) * pixelsPerMetre + TAP_SLACK_PIXELS),
      );
      if (miss >= bestMiss) continue;
      bestId = id;
      bestMiss = miss;
    }
    return bestId;
  }
}
