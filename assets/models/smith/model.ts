import {
  BUILDS,
  box,
  braid,
  buckle,
  DARK_LEATHER,
  drape,
  easeIn,
  FRECKLES,
  fringe,
  gathered,
  girdle,
  HAIRS,
  HANDS,
  hair,
  hat,
  IRISES,
  LEATHER,
  nudged,
  path,
  rod,
  SKINS,
  STEEL,
  through,
  upright,
  villager,
  WOOD,
  whiskers,
} from '../person/folk/index.ts';

const build = BUILDS.strapping;
const plait = braid(
  [
    [0.03, 1.52, -0.14],
    [0.13, 1.42, -0.06],
    [0.13, 1.33, 0.1],
    [0.1, 1.08, 0.18],
  ],
  0.042,
  3,
);
const hammer = [
  { shape: rod([0, -0.07, 0], [0, 0.33, 0], 0.016), colour: WOOD },
  { shape: box([0, 0.3, 0.005], [0.042, 0.042, 0.085], 0.012), colour: STEEL, finish: 'metal' as const },
];
const lifted = { handR: [0.27, 1.6, 0.14, -35, 0, 0], chest: [2, -12, 0], head: [18, 0, 0] } as const;
const struck = {
  handR: [0.08, 1.06, 0.37, 88, 0, 0],
  chest: [17, 8, 0],
  head: [26, 0, 0],
  shift: [0, -0.035, 0],
} as const;

/** Hedda. Her blows land at a quarter and at a half of her work, where her data file has them heard. */
export default villager({
  size: [1.06, 1.12, 0.92],
  build,
  broadMetres: 0.03,
  skin: SKINS.tan,
  jaw: 'lean',
  face: { eyes: 'keen', iris: IRISES.green, brow: HAIRS.red[0], browWidth: 8, mouth: 'smirk', complexion: FRECKLES },
  shine: '#ffb888',
  shirt: ['#5c7088', path('M-150 -280 V-60', { stroke: DARK_LEATHER, width: 30 })],
  sleeves: { colour: '#5c7088', cut: 'short', cuff: '#44546c', glove: DARK_LEATHER, girth: 1.28 },
  legs: { colour: '#3c3848', shoe: DARK_LEATHER, boot: 0.65, girth: 1.2 },
  parts: [
    hair(HAIRS.red, [...gathered(100), ...fringe(78, 26).slice(1, 4)]),
    { ...whiskers(HAIRS.red, plait.shape), skin: ['head', 'chest'] },
    hat([-12, 0, 0], { shape: upright(12, -0.026, 0.14, -0.022, 0.156, 0.004, 0.146, 0.008, 0.12), colour: '#2c9c98' }),
    drape(build, { colour: '#a86434', top: 1.26, hem: 0.5, cover: 0.5, flare: 0.07, outMetres: 0.012, trim: LEATHER }),
    girdle(build, DARK_LEATHER),
    buckle(build, STEEL),
  ],
  gear: { R: hammer },
  carriage: {
    rest: {
      handR: [0.23, 1.16, 0.2, -52, 0, 0],
      handL: nudged(HANDS.onHip, 0.02),
      footL: [0.17, 0, 0.05, 14, 0],
      footR: [-0.17, 0, -0.04, -16, 0],
      shift: [0, -0.015, 0],
    },
    gestures: 'handL',
    workFrames: 40,
    work: (phase, rest) =>
      through(
        phase,
        { ...rest, ...struck, handR: nudged(struck.handR, 0.06, 0.08, 0, -25), handL: [0.14, 1.06, 0.34, 0, 0, 80] },
        [0.175, lifted],
        [0.25, struck, easeIn],
        [0.425, lifted],
        [0.5, struck, easeIn],
        [0.6, {}],
        [0.8, { chest: [20, 0, 4], head: [30, 8, 12] }],
      ),
  },
});
