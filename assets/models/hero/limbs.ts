import { gradient, lathe, merge, type Part, type Profile, place, type Shape, SIDES } from '../kit/index.ts';
import {
  ARMPIT,
  type ArmPart,
  BARE_ELBOW,
  BOOT_CUFF,
  BRACER,
  band,
  CALF,
  dressArm,
  fist,
  footwear,
  SHORT_SLEEVE,
  trousers,
} from '../person/limbs.ts';
import { ANKLE, ELBOW, KNEE, LEFT, onArm, WRIST } from '../person/skeleton.ts';
import { COAT, GOLD, LEATHER, LEATHER_DARK, SHIRT, SKIN, STEEL_DARK, TROUSERS } from './palette.ts';

const BOOTS = footwear(LEATHER, LEATHER_DARK, [
  { shape: CALF, colour: ({ v }) => gradient([LEATHER, '#96603c'], v) },
  { shape: BOOT_CUFF, colour: SHIRT },
  { shape: band(ANKLE, KNEE, 0.1, 0.165, 0.047), colour: GOLD, finish: 'metal', outline: 0.6 },
]);

const ARM: ArmPart[] = [
  { shape: SHORT_SLEEVE, colour: SHIRT, on: 'shoulder' },
  { shape: band(ARMPIT, ELBOW, 0.74, 0.89, 0.053), colour: COAT, on: 'upper' },
  { shape: BARE_ELBOW, colour: SKIN, on: 'elbow', finish: 'skin' },
  { shape: BRACER, colour: LEATHER, on: 'lower' },
  {
    shape: merge(band(ELBOW, WRIST, 0.28, 0.36, 0.048), band(ELBOW, WRIST, 0.88, 0.96, 0.036)),
    colour: GOLD,
    on: 'lower',
    finish: 'metal',
    outline: 0.6,
  },
  ...fist(TROUSERS, SKIN),
];

/** Two overlapping plates with gold edges, on the shield's side. */
function pauldron(): Part[] {
  const plates = [
    { at: [0.062, 0.012, 0], scale: 0.86, roll: -26 },
    { at: [0.012, 0.014, 0], scale: 1, roll: -4 },
  ] as const;
  const layered = (profile: Profile): Shape =>
    onArm(
      LEFT,
      merge(
        ...plates.map(({ at, scale, roll }) =>
          place(lathe([0, 0, 0], [0, 1, 0], profile, { sides: 10 }), { at, scale, turn: [0, 0, roll] }),
        ),
      ),
    );
  return [
    {
      shape: layered([
        [0.008, 0.07],
        [0.034, 0.058],
        [0.054, 0.032],
        [0.06, 0],
      ]),
      colour: STEEL_DARK,
      skin: 'armL',
      finish: 'metal',
    },
    {
      shape: layered([
        [-0.004, 0.06],
        [-0.004, 0.076],
        [0.01, 0.075],
        [0.013, 0.066],
      ]),
      colour: GOLD,
      skin: 'armL',
      finish: 'metal',
      outline: 0.7,
    },
  ];
}

export const LIMBS: Part[] = [
  ...trousers(TROUSERS),
  ...BOOTS,
  ...SIDES.flatMap((side) => dressArm(side, ARM)),
  ...pauldron(),
];
