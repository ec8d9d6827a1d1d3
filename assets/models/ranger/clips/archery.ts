import { Vector3 } from 'three';
import { add, HIDDEN, type Point, type Pose } from '../../kit/index.ts';
import { twirl } from '../../person/clips/index.ts';
import { handTurn, type Stance, takeHold } from '../../person/clips/stance.ts';
import { RIGHT } from '../../person/skeleton.ts';
import { BOW_HELD, LIMBS, NOCK } from '../skeleton.ts';

/** Beside his jaw: where the string comes to at full draw. */
const ANCHOR: Point = [-0.1, 1.405, 0.02];
/** The arrow lies just above his fist. */
const ARROW_REST: Point = [0, -0.02, 0.06];
const FULL_FLEX_DEGREES = 17;

/**
 * `along` is how far the right hand has drawn, from the slack string at 0 to his jaw at 1, and past it after the
 * release. While the bow is `primed`, the string, the limbs and an arrow follow that hand.
 */
export function wieldBow(pose: Pose, { twirl: degrees, join, along, primed }: Stance): void {
  twirl(pose, 'bow', degrees);
  const rest = pose.positionOf('bow', add(BOW_HELD, ARROW_REST));
  const anchor = pose.positionOf('head', ANCHOR);
  const nock = pose.positionOf('bow', add(BOW_HELD, NOCK)).lerp(anchor, along);
  const aim = rest.clone().sub(anchor).normalize();
  if (join > 0) {
    const right = aim
      .clone()
      .cross(new Vector3(0, 0, 1).applyQuaternion(pose.rotationOf('bow')))
      .normalize();
    const pole = right.clone().addScaledVector(aim, -0.8).setY(0.25);
    takeHold(pose, RIGHT, { at: nock, turn: handTurn(RIGHT, aim, right), pole }, join);
  }
  if (primed < 0.5) {
    pose.scale('arrow', HIDDEN);
    return;
  }
  for (const { name, sign } of LIMBS) pose.turn(name, [0, -sign * FULL_FLEX_DEGREES * along, 0]);
  pose.place('string', nock).place('arrow', nock).aim('arrow', rest.sub(nock));
}
