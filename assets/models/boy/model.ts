import {
  BLUSH,
  BUILDS,
  box,
  bunch,
  CREAM,
  drape,
  easeIn,
  fringe,
  girdle,
  HAIRS,
  HANDS,
  hair,
  hanging,
  hat,
  IRISES,
  IRON,
  LEATHER,
  neckband,
  path,
  place,
  rod,
  SKINS,
  through,
  upright,
  villager,
} from '../person/folk/index.ts';

const build = BUILDS.child;
const TUNIC = '#58b050';
const sword = [
  {
    shape: place(upright(4, -0.08, 0.02, 0.07, 0.02, 0.08, 0.045, 0.5, 0.045, 0.58, 0), { scale: [0.4, 1, 1] }),
    colour: '#e0b070',
  },
  { shape: box([0, 0.075, 0], [0.016, 0.016, 0.1], 0.005), colour: LEATHER },
];
const raised = { handR: [0.3, 1.6, 0.1, -40, 0, 0], chest: [-8, -20, 0] } as const;
const cut = { handR: [0.04, 1.1, 0.42, 95, -20, 0], chest: [20, 24, 0], shift: [0, -0.1, 0.06] } as const;

/** Col, in his mother's saucepan and a scarf like Wren's. */
export default villager({
  size: [0.63, 1.08, 1.4],
  build,
  skin: SKINS.brown,
  jaw: 'round',
  face: {
    eyes: 'plain',
    iris: IRISES.brown,
    brow: HAIRS.black[0],
    browWidth: 9,
    mouth: 'smirk',
    complexion: BLUSH + path('M96 84 L150 66', { stroke: CREAM, width: 20 }),
  },
  shine: '#7c7ca8',
  shirt: [TUNIC],
  sleeves: { colour: TUNIC, cut: 'short', cuff: CREAM, girth: 1.1 },
  legs: { colour: '#8c6040', shins: SKINS.brown[0], shoe: LEATHER, boot: 0.35, girth: 1.2 },
  parts: [
    hair(HAIRS.black, [...fringe(80, 10), ...hanging(118, 0.17)]),
    hat(
      [-14, 0, 12],
      {
        shape: upright(12, 0.02, 0.13, 0.012, 0.168, 0.026, 0.168, 0.03, 0.148, 0.125, 0.14, 0.135, 0.125, 0.136, 0),
        colour: '#e08c58',
        finish: 'metal',
      },
      { shape: rod([-0.14, 0.04, -0.02], [-0.33, 0.05, -0.06], 0.014, 0.02), colour: IRON },
    ),
    drape(build, { colour: TUNIC, hem: 0.76, flare: 0.06 }),
    girdle(build, '#d8b878', 0.014),
    neckband('#e03f36', 0.03),
    {
      shape: bunch(
        [
          [0, 1.34, -0.08],
          [0.03, 1.24, -0.15],
          [0.05, 0.98, -0.19],
        ],
        0.07,
        0.35,
      ),
      colour: '#e03f36',
      skin: 'chest',
    },
  ],
  gear: { R: sword },
  carriage: {
    rest: {
      handR: [0.27, 1.05, 0.2, 30, 0, -15],
      handL: HANDS.onHip,
      chest: [-6, 0, 0],
      footL: [0.17, 0, 0.06, 14, 0],
      footR: [-0.17, 0, -0.06, -20, 0],
      shift: [0, -0.02, 0],
    },
    gestures: 'handL',
    strideMetres: 1.5,
    workFrames: 40,
    work: (phase, rest) =>
      through(
        phase,
        rest,
        [0.125, raised],
        [0.2, cut, easeIn],
        [0.35, raised],
        [0.425, cut, easeIn],
        [0.5, cut],
        [0.65, { handR: [0.3, 1.74, 0.12, 0, 0, -8], head: [-16, -10, 0] }],
        [0.85, { handR: [0.3, 1.74, 0.12, 0, 0, -8], head: [-16, -10, 0] }],
      ),
  },
});
