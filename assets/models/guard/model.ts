import {
  BRASS,
  BUILDS,
  ball,
  buckle,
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
  IRON,
  LEATHER,
  neckband,
  nudged,
  path,
  place,
  rod,
  SIDES,
  SKINS,
  STEEL,
  shapeOnSide,
  through,
  upright,
  villager,
} from '../person/folk/index.ts';

const build = BUILDS.lean;
const TABARD = '#2c88a8';
const metal = { colour: STEEL, finish: 'metal' } as const;
const spear = [
  { shape: rod([0, -1.08, 0], [0, 0.85, 0], 0.015), colour: LEATHER },
  { shape: place(upright(4, 0.82, 0.015, 0.9, 0.055, 1.14, 0), { scale: [1, 1, 0.4] }), ...metal },
  {
    shape: bunch(
      [
        [0, 0.78, 0],
        [-0.04, 0.74, -0.14],
        [0, 0.66, -0.34],
      ],
      0.05,
      0.15,
    ),
    colour: '#f8c030',
  },
];

/** Sigrid, ready for anything, should it ever come. */
export default villager({
  size: [1.04, 1.02, 0.98],
  build,
  broadMetres: 0.01,
  skin: SKINS.fair,
  jaw: 'fine',
  face: { eyes: 'bright', iris: IRISES.blue, brow: HAIRS.blond[0], browWidth: 7 },
  shirt: [
    IRON,
    path('M-270 -270 H-110 V270 H-270Z M270 -270 H110 V270 H270Z', { fill: TABARD, stroke: CREAM, width: 12 }) +
      path('M-256 -130 L-196 -40 L-256 50Z', { fill: BRASS }),
  ],
  sleeves: { colour: IRON, cut: 'long', cuff: STEEL, glove: LEATHER },
  legs: { colour: '#3c4058', shoe: '#98a4b8', boot: 0.95 },
  parts: [
    hair(HAIRS.blond, [...fringe(80), ...hanging(140, 0.16)]),
    hat(
      [-9, 0, 0],
      {
        shape: upright(
          12,
          0.02,
          0.13,
          -0.012,
          0.205,
          0,
          0.205,
          0.022,
          0.152,
          0.08,
          0.132,
          0.13,
          0.075,
          0.155,
          0.012,
          0.19,
          0,
        ),
        ...metal,
      },
      {
        shape: bunch(
          [
            [0, 0.15, 0.01],
            [0, 0.27, -0.05],
            [0, 0.26, -0.19],
            [0, 0.08, -0.3],
          ],
          0.052,
        ),
        colour: '#e04038',
      },
    ),
    ...SIDES.map((side) => ({
      shape: shapeOnSide(
        side,
        place(ball([0, 0, 0], [0.09, 0.055, 0.075], 8), { at: [0.165, 1.295, -0.005], turn: [0, 0, -32] }),
      ),
      skin: `arm${side.name}`,
      ...metal,
    })),
    drape(build, { colour: TABARD, hem: 0.62, flare: 0.08, trim: CREAM }),
    girdle(build, LEATHER),
    buckle(build, BRASS),
    neckband(IRON),
  ],
  gear: { R: spear },
  carriage: {
    rest: {
      handR: [0.28, 1.1, 0.18, 0, 0, 0],
      chest: [-5, 0, 0],
      footL: [0.09, 0, 0, 16, 0],
      footR: [-0.09, 0, 0, -16, 0],
    },
    gestures: 'handL',
    strideMetres: 1.3,
    // Eyes left, eyes right, and a yawn.
    work: (phase, rest) =>
      through(
        phase,
        rest,
        [0.1, { head: [0, 42, 0] }],
        [0.24, { head: [0, 42, 0] }],
        [0.34, { head: [0, -42, 0] }],
        [0.5, { head: [0, -42, 0] }],
        [0.6, {}],
        [0.72, { handL: nudged(HANDS.atChin, 0, 0.06), head: [-16, 0, 0], chest: [-9, 0, 0] }],
        [0.86, { handL: nudged(HANDS.atChin, 0, 0.05), head: [-10, 0, 0] }],
      ),
  },
});
