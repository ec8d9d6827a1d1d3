import {
  BUILDS,
  ball,
  box,
  bunch,
  CREAM,
  carried,
  DARK_LEATHER,
  drape,
  fringe,
  girdle,
  HAIRS,
  type Hand,
  hair,
  hanging,
  hat,
  IRISES,
  mantle,
  merge,
  nudged,
  path,
  rotation,
  SKINS,
  upright,
  villager,
  wave,
} from '../person/folk/index.ts';

const build = BUILDS.lean;
const [WINE, GOLD] = ['#b83058', '#f8b838'];
const DIAMONDS = [-256, -128, 0, 128, 256]
  .flatMap((x) => [-130, 30].map((y) => path(`M${x} ${y - 80} l52 80 l-52 80 l-52 -80Z`, { fill: GOLD })))
  .join('');
const lute = [
  { shape: ball([0, 0, 0], [0.125, 0.17, 0.05], 10), colour: '#e8a858' },
  { shape: ball([0, 0.04, 0.044], [0.035, 0.035, 0.008], 6), colour: '#402418', outline: 0 },
  {
    shape: merge(
      box([0, 0.29, 0.025], [0.022, 0.16, 0.012], 0.005),
      box([0, 0.47, 0.005], [0.032, 0.04, 0.022], 0.008),
      box([0, -0.07, 0.045], [0.045, 0.008, 0.008], 0.003),
    ),
    colour: DARK_LEATHER,
  },
];
const strumming: Hand = [0.09, 1.06, 0.22, 0, 0, 20];
const fretting: Hand = [0.23, 1.2, 0.19, 0, 0, -60];

/** Lark, a verse short of a ballad. */
export default villager({
  size: [1.01, 0.98, 1.02],
  build,
  skin: SKINS.deep,
  jaw: 'fine',
  face: { eyes: 'keen', iris: IRISES.violet, brow: HAIRS.black[0], browWidth: 5 },
  shine: '#7c7ca8',
  shirt: [WINE, DIAMONDS],
  sleeves: { colour: CREAM, cut: 'wide', cuff: WINE, girth: 1.15 },
  legs: { colour: '#503878', shins: GOLD, shoe: WINE, boot: 0.4, girth: 1.1 },
  parts: [
    hair(HAIRS.black, [...fringe(82, 24), ...hanging(148, 0.21)]),
    hat(
      [-10, 0, 16],
      { shape: upright(12, 0.01, 0.13, 0.03, 0.142, 0.055, 0.2, 0.09, 0.17, 0.12, 0), colour: WINE },
      {
        shape: bunch(
          [
            [0.13, 0.06, 0.08],
            [0.19, 0.18, -0.04],
            [0.16, 0.24, -0.22],
            [0.12, 0.16, -0.36],
          ],
          0.05,
          0.3,
        ),
        colour: '#ffffff',
      },
    ),
    drape(build, { colour: WINE, hem: 0.78, flare: 0.06, trim: GOLD }),
    girdle(build, DARK_LEATHER),
    mantle({ points: 6, hem: [0.6, 0.9], gap: 0.1, outMetres: 0.012 }, { colour: '#503878' }),
    carried(lute, 'chest', [-0.05, 1.05, 0.15], rotation([0, 0, -62])),
  ],
  carriage: {
    rest: { handL: fretting, handR: strumming, footL: [0.13, 0, 0.12, 24, 0] },
    gestures: 'handR',
    workFrames: 48,
    work: (phase) => ({
      handR: nudged(strumming, 0, wave(phase, 12) * 0.04),
      handL: nudged(fretting, wave(phase, 3) * 0.03, wave(phase, 3) * 0.016),
      shift: [wave(phase, 2) * 0.025, -0.015, 0],
      chest: [-2, wave(phase) * 8, wave(phase, 2) * -4],
      head: [4, wave(phase) * 14, wave(phase, 2, 0.1) * -8],
      footL: [0.13, 0, 0.12, 24, Math.min(wave(phase, 6), 0) * 18],
    }),
  },
});
