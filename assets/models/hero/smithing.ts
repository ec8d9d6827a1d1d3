import { HAMMER_CLIP } from '../../../src/content/trades/anvil.ts';
import { type Bone, easeIn, easeOut, faceted, HIDDEN, type Part, type Pose, place } from '../kit/index.ts';
import { arm, type Motion, STANDING, type Stance, stanceClip } from '../person/clips/stance.ts';
import { carried, type GearPart, turned } from '../person/gear.ts';
import { armPoint, GRIP, held, RIGHT } from '../person/skeleton.ts';
import { GOLD, LEATHER, STEEL_DARK } from './palette.ts';

const HAFT_METRES = 0.34;

export const HAMMER_BONE: Bone = { ...held('hammer', RIGHT, HAFT_METRES), stowAt: undefined };

/** A profile turned about the line of the head, which lies across the haft's end. */
function head(profile: [along: number, radius: number][]): GearPart['shape'] {
  return place(faceted(turned(profile, 6)), { at: [0, 0, HAFT_METRES], turn: [0, 90, 0] });
}

const hammer: GearPart[] = [
  {
    shape: turned(
      [
        [-0.09, 0],
        [-0.085, 0.021],
        [0, 0.016],
        [HAFT_METRES, 0.018],
      ],
      5,
    ),
    colour: LEATHER,
  },
  {
    shape: head([
      [-0.115, 0],
      [-0.115, 0.05],
      [-0.09, 0.066],
      [0.09, 0.066],
      [0.115, 0.05],
      [0.115, 0],
    ]),
    colour: STEEL_DARK,
    finish: 'metal',
  },
  {
    shape: head([
      [-0.028, 0.072],
      [0.028, 0.072],
    ]),
    colour: GOLD,
    finish: 'metal',
    outline: 0.5,
  },
];
export const HAMMER: Part[] = carried(hammer, 'hammer', armPoint(RIGHT, GRIP));

/** The hero casts no spell, so `primed` says that she has the hammer. Otherwise it hides inside her fist. */
export function wieldHammer(pose: Pose, { primed }: Stance): void {
  pose.scale('hammer', Math.max(primed, HIDDEN));
}

const POISED: Stance = {
  ...STANDING,
  shift: [0, -0.07, 0],
  hips: [8, -8, 0],
  chest: [12, -6, 0],
  head: [16, 0, 0],
  footL: [0.2, 0, 0.12, 14, 0],
  footR: [-0.21, 0, -0.14, -30, 0],
  armL: arm(62, -52, 62, { twist: -60, yaw: 8 }),
  armR: arm(88, -50, 78, { cock: 44, yaw: 8 }),
  primed: 1,
};
const RAISED: Partial<Stance> = {
  shift: [-0.02, -0.03, -0.04],
  hips: [0, -16, 0],
  chest: [-6, -26, 5],
  head: [20, -2, 0],
  armR: arm(122, 66, 60, { cock: 56 }),
};
const LANDED: Partial<Stance> = {
  shift: [0.01, -0.08, 0.02],
  hips: [14, 6, 0],
  chest: [16, 12, -3],
  head: [20, 2, 0],
  armL: arm(56, -66, 70, { twist: -60, yaw: -8 }),
  armR: arm(92, -19, 50, { cock: 6, yaw: 5 }),
};

/** The hammer game sets the phase. */
export const HAMMERING: Motion = stanceClip(
  { seconds: 1.4, frames: 40 },
  POISED,
  [HAMMER_CLIP.raised * 0.6, RAISED],
  [HAMMER_CLIP.raised, { chest: [-10, -30, 6], armR: arm(126, 84, 54, { cock: 58 }) }],
  [HAMMER_CLIP.landed, LANDED, easeIn],
  [HAMMER_CLIP.landed + 0.05, LANDED],
  [HAMMER_CLIP.landed + 0.2, { chest: [10, 4, 0], armR: arm(92, -24, 68, { cock: 38, yaw: 8 }) }, easeOut],
  [1, POISED],
);
