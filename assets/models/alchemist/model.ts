import {
  BRASS,
  BUILDS,
  ball,
  bothSides,
  buttons,
  CREAM,
  DARK_LEATHER,
  drape,
  fringe,
  girdle,
  hair,
  hanging,
  hat,
  IRISES,
  LEATHER,
  neckband,
  rod,
  SKINS,
  softSpot,
  spikes,
  through,
  upright,
  villager,
  waistcoat,
  wave,
} from '../person/folk/index.ts';

const build = BUILDS.lean;
const COAT = '#7c48a8';
const MINT = ['#3c8c84', '#84d4bc', '#e0fff0'];
const eyepiece = (radius: number, from: number, to: number) =>
  bothSides(rod([0.05, 0.01 + from * 0.1, from], [0.056, 0.01 + to * 0.14, to], radius));
const flask = (colour: string) => [
  { shape: ball([0, -0.095, 0], 0.062, 8), colour, finish: 'glow' as const, outline: 0.6 },
  { shape: upright(6, -0.05, 0.02, 0.06, 0.017, 0.07, 0.027, 0.075, 0), colour: '#d8f4ff', finish: 'gloss' as const },
];

/** Osier, whose last experiment is still in his hair. */
export default villager({
  size: [1.17, 0.93, 1],
  build,
  skin: SKINS.fair,
  jaw: 'lean',
  face: {
    eyes: 'plain',
    iris: IRISES.violet,
    brow: MINT[0],
    browWidth: 6,
    mouth: 'smirk',
    complexion: softSpot(-120, 76, 50, 26, '#40384c', 0.5),
  },
  shirt: [CREAM, buttons(BRASS) + waistcoat(COAT, BRASS, 40)],
  sleeves: { colour: COAT, cut: 'wide', cuff: BRASS, glove: '#3c3450', girth: 0.9 },
  legs: { colour: '#3c3450', shoe: LEATHER, boot: 0.8, girth: 0.85 },
  parts: [
    hair(MINT, [
      ...hanging(118),
      ...fringe(76, -14),
      ...spikes([20, 22, 0.14], [80, 42, 0.14], [88, 78, 0.11], [150, 30, 0.16], [135, 66, 0.13], [150, 98, 0.09]),
    ]),
    hat(
      [-14, 0, 0],
      { shape: upright(12, -0.004, 0.14, 0, 0.154, 0.026, 0.146, 0.028, 0.12), colour: DARK_LEATHER },
      { shape: eyepiece(0.044, 0.12, 0.18), colour: BRASS, finish: 'metal' },
      { shape: eyepiece(0.032, 0.16, 0.185), colour: '#68e8f0', finish: 'gloss', outline: 0 },
    ),
    drape(build, { colour: COAT, hem: 0.36, flare: 0.13, cover: -0.16, trim: BRASS }),
    girdle(build, DARK_LEATHER),
    neckband('#48b868', 0.026),
  ],
  gear: { L: flask('#48c860'), R: flask('#e04880') },
  carriage: {
    rest: { handL: [0.2, 1.14, 0.26, 0, 0, 0], handR: [0.24, 1.06, 0.2, 0, 0, 0], chest: [7, 0, 0] },
    gestures: 'handR',
    workFrames: 40,
    work(phase, rest) {
      const pouring = {
        handL: [0.07, 1.2, 0.34, 0, 0, 0],
        handR: [0.04, 1.34, 0.34, 0, 0, 105],
        chest: [14, 0, 4],
        head: [18, 0, 8],
      } as const;
      const swirl = wave(phase, 10);
      const peering = {
        handL: [0.08 + swirl * 0.015, 1.62, 0.32, 0, 0, swirl * 16],
        chest: [-3, 6, 0],
        head: [-8, 10, -8],
      } as const;
      return through(
        phase,
        rest,
        [0.14, pouring],
        [0.34, pouring],
        [0.42, { chest: [-12, 0, 0], head: [-10, -20, 0], handL: [0.16, 1.25, 0.46, 0, 0, 0] }],
        [0.6, peering],
        [0.88, peering],
      );
    },
  },
});
