import {
  BLUSH,
  BRASS,
  BUILDS,
  box,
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
  mantle,
  merge,
  path,
  place,
  SIDES,
  SKINS,
  spectacles,
  through,
  upright,
  villager,
  wave,
} from '../person/folk/index.ts';

const build = BUILDS.slender;
const [GOWN, BLUE] = ['#e8ecf8', '#3868b8'];
const book = SIDES.flatMap(({ sign }) => [
  {
    shape: place(box([sign * 0.075, 0, 0], [0.078, 0.11, 0.007], 0.003), {
      turn: [0, sign * 16, 0],
      at: [-0.1, 0.06, 0.03],
    }),
    colour: '#a03838',
  },
  {
    shape: place(box([sign * 0.07, 0, -0.014], [0.07, 0.1, 0.01], 0.003), {
      turn: [0, sign * 16, 0],
      at: [-0.1, 0.06, 0.03],
    }),
    colour: CREAM,
    outline: 0.3,
  },
]);

/** Ione, reading as she always is. */
export default villager({
  size: [0.95, 0.98, 1.08],
  build,
  skin: SKINS.fair,
  jaw: 'fine',
  face: { eyes: 'gentle', iris: IRISES.grey, brow: HAIRS.blue[0], complexion: BLUSH },
  shine: '#90c0f0',
  shirt: [GOWN, path('M-215 -270 V270', { stroke: BLUE, width: 44 })],
  sleeves: { colour: GOWN, cut: 'wide', cuff: BLUE },
  legs: { colour: '#3c3450', shoe: LEATHER, boot: 0.4, skirted: true },
  parts: [
    hair(HAIRS.blue, [...fringe(82), ...hanging(140, 0.15)]),
    spectacles(BRASS, 0.044),
    hat(
      [-12, 0, 0],
      {
        shape: merge(
          upright(10, 0.02, 0.135, 0.1, 0.12),
          place(box([0, 0.105, 0], [0.15, 0.009, 0.15], 0.005), { turn: [0, 45, 0] }),
        ),
        colour: BLUE,
      },
      {
        shape: bunch(
          [
            [0.2, 0.11, 0],
            [0.215, 0.05, 0],
            [0.21, -0.04, 0],
          ],
          0.016,
        ),
        colour: BRASS,
      },
    ),
    drape(build, { colour: GOWN, hem: 0.2, flare: 0.16, trim: BLUE }),
    girdle(build, BRASS, 0.014),
    mantle({ points: 4, hem: [0.8, 0.95], gap: 0.05, outMetres: 0.008 }, { colour: BLUE }),
  ],
  gear: { L: book },
  carriage: {
    rest: { handL: [0.14, 1.12, 0.26, 35, 0, 0] },
    gestures: 'handR',
    strideMetres: 1,
    work(phase, rest) {
      const reading = {
        ...rest,
        handL: [0.12, 1.2, 0.29, 35, 0, 0],
        handR: HANDS.atChin,
        head: [22, wave(phase, 5) * 6, 0],
      } as const;
      return through(
        phase,
        reading,
        [0.4, {}],
        [0.5, { handR: [0.08, 1.27, 0.27, 0, 0, 60] }],
        [0.58, { handR: [-0.04, 1.28, 0.27, 0, 0, 60] }],
        [0.72, { head: [-16, -24, 0] }],
        [0.86, { head: [-14, -20, 0] }],
      );
    },
  },
});
