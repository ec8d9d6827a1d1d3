import {
  BLUSH,
  BRASS,
  BUILDS,
  bunch,
  buttons,
  CREAM,
  drape,
  girdle,
  HAIRS,
  hair,
  hanging,
  hat,
  IRISES,
  moustache,
  nose,
  nudged,
  SKINS,
  through,
  upright,
  villager,
  waistcoat,
  wave,
  whiskers,
} from '../person/folk/index.ts';

const build = BUILDS.round;
const purse = [
  {
    shape: upright(8, -0.17, 0, -0.16, 0.05, -0.11, 0.07, -0.04, 0.02, 0.04, 0.018, 0.07, 0.04, 0.06, 0),
    colour: '#c89048',
  },
];

/** Pim, who has never charged the full price, to hear him tell it. */
export default villager({
  size: [0.86, 1.2, 1.04],
  build,
  broadMetres: 0.035,
  skin: SKINS.brown,
  jaw: 'round',
  face: { eyes: 'plain', iris: IRISES.brown, brow: HAIRS.black[0], browWidth: 12, lids: 'smiling', complexion: BLUSH },
  shine: '#7c7ca8',
  shirt: [CREAM, buttons(BRASS) + waistcoat('#1c9488', BRASS, 62)],
  sleeves: { colour: CREAM, cut: 'long', cuff: '#1c9488', girth: 1.2 },
  legs: { colour: '#e89838', shins: CREAM, shoe: '#b83838', girth: 1.6 },
  parts: [
    hair(HAIRS.black, hanging(116)),
    whiskers(
      HAIRS.black,
      moustache(0.095, 0.03),
      bunch(
        [
          [0, 1.415, 0.1],
          [0, 1.385, 0.112],
          [0, 1.35, 0.125],
        ],
        0.016,
      ),
    ),
    nose(SKINS.brown, 0.018),
    hat(
      [-8, 0, 10],
      { shape: upright(12, 0.03, 0.112, 0.04, 0.114, 0.18, 0.085, 0.185, 0.075, 0.186, 0), colour: '#c83040' },
      {
        shape: bunch(
          [
            [0, 0.19, 0],
            [-0.1, 0.19, 0],
            [-0.14, 0.06, 0],
          ],
          0.016,
        ),
        colour: BRASS,
      },
    ),
    drape(build, { colour: '#1c9488', hem: 0.76, flare: 0.03, trim: BRASS }),
    girdle(build, '#c83040', 0.035, 0.99),
  ],
  gear: { L: purse },
  carriage: {
    rest: { handL: [0.2, 1.16, 0.27, 0, 0, 0], handR: [0.16, 1.08, 0.23, 0, 0, 0], chest: [-6, 0, 0] },
    gestures: 'handR',
    work(phase, rest) {
      const weighing = {
        handL: nudged(rest.handL, -0.04, 0.16 + wave(phase, 8) * 0.025, 0.04),
        head: [10, 22, -6],
      } as const;
      const calling = { handR: [0.46, 1.34, 0.24, 0, 0, -50], chest: [-9, -14, 3], head: [-8, -16, 0] } as const;
      return through(
        phase,
        rest,
        [0.1, weighing],
        [0.4, weighing],
        [0.58, calling],
        [0.8, { ...calling, handR: [0.26, 1.3, 0.4, 0, 0, -50], head: [-6, 14, 0] }],
      );
    },
  },
});
