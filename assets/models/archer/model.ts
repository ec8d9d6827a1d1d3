import { brockBody, COLOURS, feather, onBothSides, spike } from '../kit/brock/body.ts';
import { drape, hoop, kilt, weave } from '../kit/brock/clothes.ts';
import { expressions } from '../kit/brock/faces.ts';
import { brockBones, onHead } from '../kit/brock/physique.ts';
import { add, gradient, lathe, mix, type Part, type Point, type Recipe } from '../kit/index.ts';
import { eliteCrown } from '../kit/regalia.ts';
import { bow, bowBones } from './bow.ts';
import { clips } from './clips.ts';
import { PHYSIQUE } from './physique.ts';

const { neck, elbow, paw } = PHYSIQUE;

/** The cape, the plume and the fletchings show the element of its arrows. */
const DYED = { colour: COLOURS.red, tinted: true } as const;

const cape: Part[] = [
  {
    ...DYED,
    shape: drape({ top: add(neck, [0, 0.03, -0.01]), radii: [0.12, 0.11], dropMetres: 0.27, flare: 2.5, points: 7 }),
    skin: 'chest',
    paint: { picture: 'weave' },
  },
  { ...DYED, shape: hoop(add(neck, [0, 0.01, 0.01]), [0.14, 0.14], 0.055), skin: 'chest' },
];

const plume = (
  [
    [0.03, 0.62, -0.2],
    [-0.08, 0.5, -0.3],
    [0.1, 0.42, -0.36],
  ] as Point[]
).map(
  (tip): Part => ({
    shape: feather(onHead(PHYSIQUE, [0, 0.16, -0.06]), onHead(PHYSIQUE, tip), 0.06),
    colour: ({ v }) => gradient(['#902820', COLOURS.red, '#ff7050'], v),
    tinted: true,
    skin: 'head',
    outline: 0.8,
  }),
);

const QUIVER = { foot: [0.14, 0.76, -0.23] as Point, mouth: [-0.2, 1.24, -0.29] as Point };
const QUIVER_RINGS = [
  [0, 0],
  [0.03, 0.07],
  [0.85, 0.085],
  [0.87, 0.1],
  [1, 0.1],
  [0.97, 0],
] as const;
const quiver: Part[] = [
  {
    shape: lathe(QUIVER.foot, QUIVER.mouth, QUIVER_RINGS, { sides: 7 }),
    colour: ({ v }) => (v > 0.5 && v < 0.9 ? COLOURS.ochre : COLOURS.leather),
    skin: 'chest',
  },
  ...(
    [
      [-0.06, 0, 0.02],
      [0.06, 0.05, 0.02],
      [0, 0.03, -0.06],
    ] as Point[]
  ).map(
    (spread): Part => ({
      ...DYED,
      shape: spike(add(mix(QUIVER.foot, QUIVER.mouth, 1.4), spread), mix(QUIVER.foot, QUIVER.mouth, 0.9), 0.045),
      skin: 'chest',
      outline: 0.6,
    }),
  ),
];

const BRACER_RINGS = [
  [0, 0.05],
  [0.05, 0.082],
  [0.95, 0.078],
  [1, 0.05],
] as const;
const bracers = onBothSides(['forearm'], {
  shape: lathe(mix(elbow, paw, 0.3), mix(elbow, paw, 0.8), BRACER_RINGS, { sides: 6 }),
  colour: COLOURS.ochre,
  outline: 0.7,
});

export default {
  bones: [...brockBones(PHYSIQUE), ...bowBones],
  parts: [
    ...brockBody(PHYSIQUE, 'bare'),
    ...kilt(PHYSIQUE, 0.27, COLOURS.ochre),
    ...[cape, plume, quiver, bracers, bow].flat(),
    ...eliteCrown({ scale: 0.125, turn: [12, 0, 0], at: onHead(PHYSIQUE, [0, 0.2, 0.06]) }, 'head'),
  ],
  expressions,
  pictures: { weave },
  detailTriangles: [1200, 540, 300],
  clips,
} satisfies Recipe;
