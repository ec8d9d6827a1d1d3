import {
  along,
  BLUSH,
  BRASS,
  BUILDS,
  ball,
  bothSides,
  box,
  buckle,
  bunch,
  CREAM,
  carried,
  DARK_LEATHER,
  drape,
  FRECKLES,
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
  loft,
  merge,
  neckband,
  path,
  place,
  SKINS,
  through,
  upright,
  villager,
  WOOD,
  waistcoat,
} from '../person/folk/index.ts';

const build = BUILDS.slender;
const MOSS = '#3c9070';
const staff = [
  {
    shape: loft(
      [
        [0, -1.1, 0],
        [0.008, 0, 0],
        [0, 0.52, 0],
        [0, 0.64, 0.06],
        [0, 0.6, 0.16],
      ],
      { radius: 0.016, sides: 5, segments: 14, up: [1, 0, 0] },
    ),
    colour: WOOD,
  },
  { shape: ball([0, 0.49, 0.16], [0.042, 0.055, 0.042], 6), colour: '#ffb848', finish: 'glow' as const },
  { shape: place(upright(6, 0, 0, 0, 0.056, 0.06, 0), { at: [0, 0.53, 0.16] }), colour: IRON },
];

/** Fenn, with all that she owns on her back. */
export default villager({
  size: [0.97, 1.02, 1.03],
  build,
  skin: SKINS.tan,
  jaw: 'fine',
  face: { eyes: 'bright', iris: IRISES.brown, brow: HAIRS.brown[0], browWidth: 6, complexion: FRECKLES + BLUSH },
  shine: '#e0b080',
  shirt: [CREAM, waistcoat(MOSS, '#28604c', 34) + path('M-140 -280 Q-150 0 -40 70', { stroke: LEATHER, width: 30 })],
  sleeves: { colour: CREAM, cut: 'rolled', cuff: MOSS, glove: LEATHER },
  legs: { colour: '#b89060', shoe: DARK_LEATHER, boot: 0.75, girth: 1.1 },
  parts: [
    hair(HAIRS.brown, [...fringe(84, -20), ...hanging(130, 0.175)]),
    hat(
      [-14, 0, -6],
      {
        shape: place(upright(10, 0.02, 0.12, 0.01, 0.2, 0.035, 0.205, 0.035, 0.148, 0.11, 0.11, 0.17, 0), {
          scale: [0.95, 1, 1.15],
        }),
        colour: MOSS,
      },
      {
        shape: bunch(
          [
            [0.13, 0.05, 0.04],
            [0.17, 0.16, -0.05],
            [0.16, 0.27, -0.18],
          ],
          0.032,
          0.3,
        ),
        colour: '#ff9838',
      },
    ),
    drape(build, { colour: MOSS, hem: 0.72, flare: 0.08, cover: -0.14, trim: '#28604c' }),
    girdle(build, LEATHER),
    buckle(build, BRASS),
    neckband('#ff9838', 0.026),
    carried(
      [
        {
          shape: merge(
            box([0, 0, 0], [0.18, 0.21, 0.12], 0.05),
            bothSides(box([0.2, -0.07, 0], [0.04, 0.08, 0.07], 0.02)),
          ),
          colour: '#b87840',
        },
        { shape: box([0, 0.1, -0.03], [0.16, 0.12, 0.105], 0.04), colour: LEATHER },
        {
          shape: along([-0.27, 0.29, -0.04], [0.27, 0.29, -0.04], 8, 0, 0, 0.02, 0.08, 0.98, 0.08, 1, 0),
          colour: '#5888c8',
        },
        { shape: ball([0.05, -0.13, -0.13], [0.075, 0.075, 0.025], 8), colour: IRON, finish: 'metal' },
      ],
      'chest',
      [0, 1.15, -0.2],
    ),
  ],
  gear: { R: staff },
  carriage: {
    rest: { handR: [0.29, 1.13, 0.2, 0, 0, -3], handL: [0.11, 1.2, 0.14, 0, 0, 0], chest: [3, 0, 0] },
    gestures: 'handL',
    strideMetres: 1.3,
    work(phase, rest) {
      const looking = (yaw: number) => ({ handL: HANDS.shading, chest: [-3, yaw, 0], head: [-6, yaw, 0] }) as const;
      return through(
        phase,
        rest,
        [0.15, looking(22)],
        [0.4, looking(-14)],
        [0.55, {}],
        [0.75, { shift: [0.025, -0.01, 0], head: [4, 14, 5] }],
      );
    },
  },
});
