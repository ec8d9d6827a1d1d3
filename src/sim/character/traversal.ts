import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Character } from '../state.ts';

/** A part of a climb or a swim that runs its course by itself. */
export type Feat = 'leap' | 'mantle' | 'vault' | 'drown';

/** The memory of climbing, gliding and swimming. */
export interface TraversalState {
  feat: Feat | 'none';
  featTicks: number;
  featTotalTicks: number;
  /** Where her feet were when it began, and where a mantle or a vault will stand her. */
  featStart: Vec3;
  ledge: Vec3;
  /** From straight up towards her left. */
  leapAngle: number;
  /** The normal where her capsule touches the face, and the same evened out over time, which her body follows. */
  contact: Vec3;
  face: Vec3;
  /** How long she has pushed into a face. */
  pushTicks: number;
  /** The stick's angle from the view when she took hold, until it is steered or let go. */
  heldAngle: number;
  /** How long a climber has found nothing under her hands. */
  lostTicks: number;
  /** While it runs, she does not take hold again. */
  regripTicksLeft: number;
  /** While it runs, she heads away from the level's edge. */
  turnBackTicksLeft: number;
  /** While it runs, a fall shows as a slide. */
  slideTicksLeft: number;
  /** Whether a jump would open the glider now. */
  mayGlide: boolean;
  /** While it runs, the glider opens as soon as it may. */
  glideWishTicksLeft: number;
}

export function createTraversal(): TraversalState {
  return {
    feat: 'none',
    featTicks: 0,
    featTotalTicks: 1,
    featStart: vec3(),
    ledge: vec3(),
    leapAngle: 0,
    contact: vec3(0, 0, -1),
    face: vec3(0, 0, -1),
    pushTicks: 0,
    heldAngle: 0,
    lostTicks: 0,
    regripTicksLeft: 0,
    turnBackTicksLeft: 0,
    slideTicksLeft: 0,
    mayGlide: false,
    glideWishTicksLeft: 0,
  };
}

export function beginFeat({ traversal, position }: Character, feat: Feat, ticks: number): void {
  traversal.feat = feat;
  traversal.featTicks = 0;
  traversal.featTotalTicks = ticks;
  copyVec(traversal.featStart, position);
}
