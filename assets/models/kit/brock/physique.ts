import { add, onSide, type Point, SIDES, vector } from '../shape.ts';
import { type Bone, bone } from '../skeleton.ts';

// The brocks are a tribe of badger folk. They share one skeleton, and differ in its measures and in what they carry.

/** The measures of a brock, standing with its arms held out. The joints of the limbs are the left ones. */
export interface Physique {
  hips: Point;
  chest: Point;
  neck: Point;
  /** The middle of the skull. */
  head: Point;
  /** 1 is a skull 0.54 m wide. */
  headScale: number;
  /** From the middle of the skull, before `headScale`. */
  earTip: Point;
  shoulder: Point;
  elbow: Point;
  paw: Point;
  hip: Point;
  knee: Point;
  ankle: Point;
  bellyRadii: Point;
  chestRadii: Point;
  /** The radii of an arm at the shoulder and the forearm, of a paw, and of a thigh. */
  girths: { shoulder: number; forearm: number; paw: number; thigh: number };
  tailMetres: number;
}

export const EAR_ROOT: Point = [0.16, 0.13, -0.05];

/** Where a point given from the middle of the skull lies on a brock. */
export function onHead({ head, headScale }: Physique, offset: Point): Point {
  return vector(offset).multiplyScalar(headScale).add(vector(head)).toArray();
}

export function tailRoot({ hips, bellyRadii }: Physique): Point {
  return add(hips, [0, 0.02, -bellyRadii[2] * 0.7]);
}

export function armMetres({ shoulder, elbow, paw }: Physique): number {
  return vector(shoulder).distanceTo(vector(elbow)) + vector(elbow).distanceTo(vector(paw));
}

export function legMetres({ hip, ankle }: Physique): number {
  return hip[1] - ankle[1];
}

/** What a paw holds is built square to the axes, about the paw's own place. */
export function brockBones(physique: Physique): Bone[] {
  const { hips, chest, neck, shoulder, elbow, paw, hip, knee, ankle, earTip } = physique;
  const tail = tailRoot(physique);
  return [
    bone('root', null, [0, 0, 0], hips),
    bone('hips', 'root', hips, chest),
    bone('chest', 'hips', chest, neck),
    bone('head', 'chest', neck, onHead(physique, [0, 0.2, 0])),
    bone('tail', 'hips', tail, add(tail, [0, 0, -physique.tailMetres])),
    ...SIDES.flatMap((side) => {
      const limb = (name: string, parent: string, head: Point, tip: Point): Bone =>
        bone(name + side.name, parent, onSide(side, head), onSide(side, tip));
      return [
        limb('ear', 'head', onHead(physique, EAR_ROOT), onHead(physique, earTip)),
        limb('arm', 'chest', shoulder, elbow),
        limb('forearm', `arm${side.name}`, elbow, paw),
        limb('paw', `forearm${side.name}`, paw, add(paw, [0, 0, 0.1])),
        limb('thigh', 'hips', hip, knee),
        limb('shin', `thigh${side.name}`, knee, ankle),
        limb('foot', `shin${side.name}`, ankle, add(ankle, [0, 0, 0.15])),
      ];
    }),
  ];
}
