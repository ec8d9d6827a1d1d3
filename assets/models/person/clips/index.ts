import { type Clip, type Pose, rotation } from '../../kit/index.ts';
import type { Bearing } from './bearing.ts';
import { CLIMBING } from './climbing.ts';
import { evasions } from './evasions.ts';
import { gaits } from './gaits.ts';
import { reactions } from './reactions.ts';
import { applyStance, type Motion, type Stance } from './stance.ts';
import { SWIMMING } from './swimming.ts';

/** Whose body performs a motion. */
export interface Performer {
  /** Times the hero's height, and times her head's size on that body. */
  stature?: number;
  headSize?: number;
  /** Poses what the hands hold, once the body has taken the stance. */
  wield?(pose: Pose, stance: Stance): void;
}

/** Everything that a fighter does other than attack. */
export function movements(bearing: Bearing): Record<string, Motion> {
  return { ...gaits(bearing), ...evasions(bearing.ready), ...reactions(bearing), ...CLIMBING, ...SWIMMING };
}

/** A recipe's clips. */
export function perform(performer: Performer, motions: Record<string, Motion>): Record<string, Clip> {
  return Object.fromEntries(Object.entries(motions).map(([name, motion]) => [name, toClip(performer, motion)]));
}

/** Turns a held thing end over end in the fist. */
export function twirl(pose: Pose, bone: string, degrees: number): void {
  pose.orient(bone, pose.rotationOf(bone).multiply(rotation([0, degrees, 0])));
}

function toClip({ stature = 1, headSize = 1, wield }: Performer, motion: Motion): Clip {
  const { stanceAt, levelMetres = 0, strideMetres, seconds, ...timing } = motion;
  return {
    ...timing,
    // Shorter legs take quicker steps at the same speed.
    ...(strideMetres ? { strideMetres: strideMetres * stature, seconds: seconds * stature } : { seconds }),
    pose(pose, phase) {
      const stance = stanceAt(phase);
      applyStance(pose, stance);
      wield?.(pose, stance);
      const hips = pose.positionOf('hips').multiplyScalar(stature);
      pose.place('hips', hips.setY(hips.y + levelMetres * (1 - stature)));
      pose.turn('hips', stance.spin).scale('hips', stature).scale('head', headSize);
    },
  };
}
