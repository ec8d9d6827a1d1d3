import {
  along,
  BLUSH,
  BUILDS,
  ball,
  bodice,
  bothSides,
  bunch,
  CREAM,
  drape,
  fringe,
  girdle,
  HAIRS,
  HANDS,
  hair,
  hanging,
  hat,
  IRISES,
  LEATHER,
  loft,
  merge,
  nudged,
  onTrunk,
  place,
  SKINS,
  through,
  upright,
  villager,
  WOOD,
  wave,
} from '../person/folk/index.ts';

const build = BUILDS.plump;
const ROSE = '#f0849c';
const basket = [
  {
    shape: place(upright(10, -0.3, 0, -0.3, 0.1, -0.18, 0.14, -0.165, 0.145, -0.18, 0.11, -0.2, 0), {
      scale: [0.9, 1, 1.3],
    }),
    colour: '#c89850',
  },
  {
    shape: loft(
      [
        [0, -0.18, -0.17],
        [0, -0.03, -0.1],
        [0, 0, 0],
        [0, -0.03, 0.1],
        [0, -0.18, 0.17],
      ],
      { radius: 0.011, sides: 4, up: [1, 0, 0] },
    ),
    colour: WOOD,
  },
  {
    shape: merge(
      ball([0.02, -0.16, 0.08], [0.07, 0.055, 0.075], 7),
      along([0.03, -0.22, 0], [0.08, 0.06, -0.24], 6, 0, 0.03, 0.5, 0.04, 0.9, 0.033, 1, 0),
    ),
    colour: '#f0b058',
  },
];

/** Posy, with the morning's loaves. */
export default villager({
  size: [0.93, 1.06, 1.04],
  build,
  broadMetres: 0.015,
  skin: SKINS.fair,
  jaw: 'round',
  face: { eyes: 'gentle', iris: IRISES.brown, brow: HAIRS.brown[0], complexion: BLUSH },
  shine: '#e0b080',
  shirt: [CREAM, bodice('#b84868', CREAM)],
  sleeves: { colour: CREAM, cut: 'short', cuff: ROSE, girth: 1.18 },
  legs: { colour: CREAM, shoe: LEATHER, skirted: true },
  parts: [
    hair(HAIRS.brown, [...fringe(82, 16), ...hanging(132, 0.17)]),
    hat([-16, 0, -5], {
      shape: upright(12, 0.01, 0.13, 0.015, 0.143, 0.08, 0.135, 0.1, 0.18, 0.16, 0.2, 0.22, 0.15, 0.24, 0),
      colour: '#ffffff',
    }),
    drape(build, { colour: ROSE, hem: 0.26, flare: 0.17, trim: CREAM }),
    drape(build, { colour: '#ffffff', hem: 0.42, cover: 0.32, flare: 0.165, outMetres: 0.016 }),
    girdle(build, '#ffffff'),
    {
      shape: bothSides(
        bunch(
          [
            [0, 1.01, -0.11],
            [0.07, 1.04, -0.14],
            [0.15, 1.03, -0.15],
          ],
          0.035,
        ),
      ),
      colour: '#ffffff',
      skin: onTrunk,
    },
  ],
  gear: { L: basket },
  carriage: {
    rest: { handL: [0.33, 1.1, 0.16, 0, 0, 0], handR: nudged(HANDS.hanging, 0.09, 0.05) },
    gestures: 'handR',
    strideMetres: 1,
    work(phase, rest) {
      const calling = { handR: nudged(HANDS.atChin, 0.08, 0.06), chest: [-4, -14, 0], head: [-8, -18, 0] } as const;
      const tidying = {
        handL: [0.16, 1.22, 0.32, 0, 0, 0],
        handR: [-0.04, 1.12 + wave(phase, 6) * 0.02, 0.34, 0, 0, 70],
        head: [24, 14, 0],
      } as const;
      return through(phase, rest, [0.14, tidying], [0.42, tidying], [0.62, calling], [0.82, calling]);
    },
  },
});
