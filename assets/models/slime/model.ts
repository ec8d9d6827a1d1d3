import { smoothstep } from '../../../src/core/maths.ts';
import { type Build, creatureBones } from '../kit/creature.ts';
import {
  fromFront,
  gradient,
  keyed,
  lathe,
  type Part,
  type Recipe,
  type Vertex,
  type Weights,
  warp,
} from '../kit/index.ts';
import { eliteCrown } from '../kit/regalia.ts';
import { clips } from './clips.ts';
import { CROWN, crests, WING_ROOT } from './crests.ts';
import { expressions } from './faces.ts';

/** It has no limbs: the arms' bones carry the wind slime's wings. */
const BUILD: Build = {
  hips: [0, 0, 0],
  chest: [0, 0.24, 0],
  top: [0, 0.52, 0],
  crest: CROWN,
  shoulder: WING_ROOT,
  elbow: [0.6, 0.62, -0.16],
  fist: [0.9, 0.7, -0.2],
  foot: [0.1, 0, 0],
};

/** Rings as [height, radius]: a drop that sags under its own weight. */
const RINGS = [
  [0, 0],
  [0, 0.33],
  [0.025, 0.425],
  [0.08, 0.49],
  [0.16, 0.522],
  [0.25, 0.524],
  [0.34, 0.505],
  [0.43, 0.468],
  [0.52, 0.412],
  [0.6, 0.342],
  [0.67, 0.26],
  [0.72, 0.175],
  [0.752, 0.09],
  [0.762, 0],
] as const;
const SKIRT_LOBES = 7;

function weights({ position: { y } }: Vertex): Weights {
  const [onChest, onTop] = [smoothstep(0.02, 0.4, y), smoothstep(0.36, 0.8, y)];
  return { hips: 1 - onChest, chest: onChest * (1 - onTop), top: onTop };
}

const body: Part = {
  shape: warp(lathe([0, 0, 0], [0, 1, 0], RINGS, { sides: SKIRT_LOBES * 4 }), ({ position: { x, y, z } }) => {
    const puddling = keyed(y, [
      [0.02, 0.045],
      [0.2, 0],
    ]);
    const spread = 1 + puddling * (1 + Math.cos(Math.atan2(x, z) * SKIRT_LOBES));
    return [x * spread, y, z * spread * 0.96];
  }),
  colour: ({ position }) => gradient(['#2f8ce0', '#3898ec', '#48b0fa', '#68c8ff'], position.y / 0.6),
  skin: weights,
  finish: 'jelly',
  outline: 1.4,
  tinted: true,
  paint: { picture: 'face', projection: fromFront([0, 0.39, 0.05], 0.86) },
};

export default {
  bones: creatureBones(BUILD),
  parts: [body, ...crests, ...eliteCrown({ scale: 0.125, turn: [30, 0, -14], at: [0.09, 0.665, 0.2] }, 'top')],
  expressions,
  detailTriangles: [1150, 560, 300],
  clips,
} satisfies Recipe;
