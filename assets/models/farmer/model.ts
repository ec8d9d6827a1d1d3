import {
  BRASS,
  BUILDS,
  bothSides,
  CREAM,
  fringe,
  HAIRS,
  HANDS,
  hair,
  hanging,
  hat,
  IRISES,
  loft,
  merge,
  neckband,
  nose,
  oval,
  path,
  rod,
  SKINS,
  STEEL,
  STUBBLE,
  through,
  upright,
  villager,
  WOOD,
} from '../person/folk/index.ts';

const build = BUILDS.lean;
const DENIM = '#4878b0';
const STRAW = '#f0d078';
const PLAID = [-200, -100, 0, 100, 200]
  .map((at) => path(`M${at} -256 V256 M-256 ${at} H256`, { stroke: '#a83c30', width: 30, opacity: 0.5 }))
  .join('');
const fork = [
  { shape: rod([0, -1.02, 0], [0, 0.5, 0], 0.015), colour: WOOD },
  {
    shape: merge(
      rod([0, 0.48, 0], [0, 0.8, 0], 0.012, 0.004),
      bothSides(
        loft(
          [
            [0, 0.5, 0],
            [0.08, 0.55, 0],
            [0.09, 0.79, 0],
          ],
          { radius: (v) => 0.013 - v * 0.01, sides: 4, segments: 5 },
        ),
      ),
    ),
    colour: STEEL,
    finish: 'metal' as const,
  },
];

/** Odo, who expects rain. */
export default villager({
  size: [1.1, 0.96, 0.98],
  build,
  skin: SKINS.tan,
  jaw: 'lean',
  face: { eyes: 'plain', iris: IRISES.green, brow: HAIRS.blond[0], browWidth: 10, lids: 'narrow', complexion: STUBBLE },
  shirt: [
    '#e8804c',
    PLAID +
      path('M-270 -60 H-140 V90 H270 V270 H-270Z', { fill: DENIM }) +
      path('M-160 -50 V-270 M170 100 V-270', { stroke: DENIM, width: 34 }) +
      oval(-166, -40, 14, 12, { fill: BRASS }),
  ],
  sleeves: { colour: '#e8804c', cut: 'rolled', cuff: '#f4a878', girth: 0.95 },
  legs: { colour: DENIM, shoe: '#4c6c40', boot: 0.7 },
  parts: [
    hair(HAIRS.blond, [...fringe(74), ...hanging(120, 0.16)]),
    nose(SKINS.tan, 0.015),
    { shape: rod([0.01, 1.432, 0.1], [0.13, 1.45, 0.19], 0.003, 0.007), colour: '#b8d858', skin: 'head', outline: 0.3 },
    hat(
      [-13, 0, 4],
      { shape: upright(14, 0.02, 0.12, -0.022, 0.33, -0.01, 0.335, 0.035, 0.15, 0.13, 0.12, 0.16, 0), colour: STRAW },
      { shape: upright(14, 0.03, 0.158, 0.072, 0.143, 0.074, 0.12), colour: '#3c8c58', outline: 0.4 },
    ),
    neckband(CREAM, 0.018),
  ],
  gear: { R: fork },
  carriage: {
    rest: { handR: [0.3, 1.06, 0.2, 0, 0, -4], chest: [6, 0, 0] },
    gestures: 'handL',
    strideMetres: 1.2,
    work(phase, rest) {
      const digging = (thrust: number) =>
        ({
          handR: [0.08, 1.0 - thrust * 0.1, 0.26 + thrust * 0.14, 112 + thrust * 22, 0, 0],
          handL: [0.04, 1.1 + thrust * 0.02, 0.16, 110, 0, 0],
          chest: [20 + thrust * 14, 14, 0],
          head: [24, 0, 0],
          shift: [0, -0.05 - thrust * 0.04, -0.05],
        }) as const;
      const skywards = { handL: HANDS.offering, head: [-26, 10, 0] } as const;
      return through(
        phase,
        rest,
        [0.12, digging(0)],
        [0.22, digging(1)],
        [0.34, digging(0)],
        [0.44, digging(1)],
        [0.54, digging(0)],
        [0.72, skywards],
        [0.9, skywards],
      );
    },
  },
});
