import type { PerspectiveCamera } from 'three';
import { radians } from '../core/maths.ts';
import { copyVec, setVec, vec3 } from '../core/vector.ts';
import type { GameView } from '../sim/game-view.ts';
import { type Actor, actorById } from '../sim/state.ts';
import { createPose, extendBoom } from './camera/pose.ts';

/** Where on the screen a fighter is to stand. Each figure but the turn is a share of the screen. */
export interface Sitting {
  actorId: number;
  /** Her middle, from the left and from the top. */
  across: number;
  down: number;
  /** How tall she is. */
  height: number;
  /** In radians round her, from the best view of her front. */
  turn: number;
}

const FOV_DEGREES = 34;
const PITCH = radians(7);
const FOCUS_SHARE_OF_HEIGHT = 0.52;
/** Views of her from straight ahead, in the order that they are tried until one has room. */
const ASIDE = [20, -20, 50, -50, 85, -85, 130, -130, 180].map(radians);
const ROOMY_SHARE = 0.9;
/** A wall behind the camera widens the view up to this much, to keep her whole. */
const WIDEST_FOV_DEGREES = 75;

/** Films a fighter from the front while the game stands still, for a screen that shows her. */
export class Showcase {
  sitting: Sitting | null = null;
  private readonly pose = createPose();
  private readonly position = vec3();

  constructor(private readonly game: GameView) {}

  /** Moves a camera that the viewport has just placed. With no sitting it does nothing. */
  layOver(camera: PerspectiveCamera): void {
    const { sitting, pose, position } = this;
    const actor = sitting && actorById(this.game.state, sitting.actorId);
    if (!sitting || !actor) return;
    const halfViewMetres = actor.rules.heightMetres / sitting.height / 2;
    this.aimAt(actor, halfViewMetres / Math.tan(radians(FOV_DEGREES) / 2));
    const aside = ASIDE.find((each) => this.standAt(actor.yaw + each) > ROOMY_SHARE) ?? ASIDE[0];
    this.standAt(actor.yaw + aside + sitting.turn);
    const { x, y, z } = pose.focus;
    const metres = Math.hypot(position.x - x, position.y - y, position.z - z);
    const slope = Math.min(halfViewMetres / metres, Math.tan(radians(WIDEST_FOV_DEGREES) / 2));
    camera.position.copy(position);
    camera.lookAt(x, y, z);
    camera.rotation.y += Math.atan((2 * sitting.across - 1) * slope * camera.aspect);
    camera.rotation.x += Math.atan((2 * sitting.down - 1) * slope);
    camera.fov = (2 * Math.atan(slope)) / radians(1);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private aimAt({ position, rules }: Actor, distanceMetres: number): void {
    const { pose } = this;
    setVec(pose.focus, position.x, position.y + rules.heightMetres * FOCUS_SHARE_OF_HEIGHT, position.z);
    copyVec(pose.anchor, pose.focus);
    pose.pitch = PITCH;
    pose.distanceMetres = distanceMetres;
  }

  /** Puts the camera on a bearing from her, and returns the share of the way there that is free. */
  private standAt(bearing: number): number {
    this.pose.yaw = bearing + Math.PI;
    return extendBoom(this.game, this.pose, this.position);
  }
}
