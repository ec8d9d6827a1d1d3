import {
  BLUSH,
  BRASS,
  BUILDS,
  ball,
  CREAM,
  DARK_LEATHER,
  drape,
  gathered,
  girdle,
  HAIRS,
  HANDS,
  hair,
  IRISES,
  loft,
  mantle,
  neckband,
  nose,
  overSkull,
  rod,
  SKINS,
  through,
  villager,
  WRINKLES,
} from '../person/folk/index.ts';

const build = BUILDS.plump;
const stick = [
  {
    shape: loft(
      [
        [0.01, -0.81, 0],
        [-0.012, -0.5, 0],
        [0.008, 0, 0],
        [0, 0.16, 0.02],
        [0, 0.22, 0.09],
        [0, 0.15, 0.13],
      ],
      { radius: 0.017, sides: 5, segments: 14, up: [1, 0, 0] },
    ),
    colour: '#8c5c38',
  },
  { shape: ball([0, 0.1, 0.13], [0.026, 0.04, 0.026], 6), colour: '#58d0e8', finish: 'glow' as const },
];

/** Maud, bent over her stick. */
export default villager({
  size: [0.74, 1.12, 1.2],
  build,
  broadMetres: 0.01,
  skin: SKINS.ruddy,
  jaw: 'round',
  face: {
    eyes: 'plain',
    iris: IRISES.grey,
    brow: '#ffffff',
    browWidth: 9,
    lids: 'smiling',
    complexion: WRINKLES + BLUSH,
  },
  shirt: ['#4c5498'],
  sleeves: { colour: '#4c5498', cut: 'wide', cuff: CREAM },
  legs: { colour: '#787088', shoe: DARK_LEATHER, skirted: true },
  parts: [
    hair(HAIRS.white, [...gathered(32), ball(overSkull(180, 26, 0.18), [0.085, 0.07, 0.08], 9)]),
    { shape: rod([-0.13, 1.69, -0.08], [0.14, 1.76, -0.08], 0.006, 0.012), colour: BRASS, skin: 'head' },
    nose(SKINS.ruddy, 0.013),
    drape(build, { colour: '#4c5498', hem: 0.14, flare: 0.13, trim: BRASS }),
    girdle(build, CREAM),
    mantle({ points: 7, hem: [0.86, 1], gap: 0.03, outMetres: 0.028 }, { colour: '#c8586c' }),
    neckband(CREAM, 0.032),
  ],
  gear: { R: stick },
  carriage: {
    rest: {
      shift: [0, -0.05, -0.04],
      hips: [8, 0, 0],
      chest: [27, 0, 0],
      head: [-5, 0, 0],
      handR: [0.2, 1.06, 0.3, 0, 0, 0],
      handL: HANDS.behind,
    },
    gestures: 'handL',
    strideMetres: 0.75,
    // She nods off, and wakes with a start.
    work: (phase, rest) =>
      through(
        phase,
        rest,
        [0.2, { head: [-10, 24, 0] }],
        [0.4, { head: [-8, -14, 0] }],
        [0.8, { head: [24, 0, 10], chest: [31, 0, 0] }],
        [0.85, { head: [-14, 0, 0], chest: [22, 0, 0] }],
      ),
  },
});
