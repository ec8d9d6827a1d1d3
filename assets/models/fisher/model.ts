import {
  BUILDS,
  ball,
  beard,
  CREAM,
  DARK_LEATHER,
  drape,
  girdle,
  HAIRS,
  hair,
  hanging,
  hat,
  IRISES,
  loft,
  neckband,
  nose,
  nudged,
  path,
  rod,
  SKINS,
  through,
  upright,
  villager,
  WOOD,
  WRINKLES,
  waistcoat,
  warp,
  whiskers,
} from '../person/folk/index.ts';

const build = BUILDS.sturdy;
const OILSKIN = '#f8c030';
const FLOAT = [0, 1.15, 0.6] as const;
const pole = [
  {
    shape: loft(
      [
        [0, -0.25, 0],
        [0, 0.6, 0],
        [0, 1.3, 0.08],
        [0, 1.7, 0.25],
      ],
      { radius: (v) => 0.015 - v * 0.01, sides: 4, up: [1, 0, 0] },
    ),
    colour: WOOD,
  },
  // Dark and stout, or it is lost against the sky and the float hangs on nothing.
  { shape: rod([0, 1.7, 0.25], FLOAT, 0.007), colour: '#4c5068', outline: 0.4 },
  { shape: ball(FLOAT, 0.035, 6), colour: '#f04838' },
];

/** Marrin, who once had a bigger one on the line. */
export default villager({
  size: [0.92, 1.12, 0.98],
  build,
  broadMetres: 0.015,
  skin: SKINS.deep,
  jaw: 'lean',
  face: { eyes: 'plain', iris: IRISES.grey, brow: '#f0f0f8', browWidth: 15, lids: 'narrow', complexion: WRINKLES },
  shirt: [
    CREAM,
    [-130, -60, 10, 80, 150].map((y) => path(`M-256 ${y} H0`, { stroke: '#28487c', width: 32 })).join('') +
      waistcoat(OILSKIN, '#d09018', 56),
  ],
  sleeves: { colour: OILSKIN, cut: 'long', cuff: '#d09018', girth: 1.15 },
  legs: { colour: '#28487c', shoe: '#2c3c44', boot: 0.95, girth: 1.15 },
  parts: [
    hair(HAIRS.white, hanging(124, 0.15)),
    whiskers(HAIRS.white, ...beard(0.05)),
    nose(SKINS.deep, 0.018),
    hat([-20, 0, 0], {
      shape: warp(
        upright(12, 0.02, 0.12, -0.035, 0.215, -0.025, 0.22, 0.035, 0.15, 0.1, 0.12, 0.125, 0),
        ({ position: { x, y, z } }) => [x, y, z < -0.15 ? z * 1.3 : z],
      ),
      colour: OILSKIN,
      finish: 'gloss',
    }),
    drape(build, { colour: OILSKIN, hem: 0.56, flare: 0.08, cover: -0.12, trim: '#d09018' }),
    girdle(build, DARK_LEATHER, 0.016),
    neckband('#d09018', 0.024),
  ],
  gear: { R: pole },
  carriage: {
    rest: { handR: [0.27, 1.06, 0.2, 8, 0, -8], chest: [5, 0, 0] },
    gestures: 'handL',
    work(phase, rest) {
      const waiting = {
        ...rest,
        handR: [0.06, 1.06, 0.32, 46, 0, 0],
        handL: [-0.02, 0.99, 0.22, 46, 0, 0],
        head: [10, 0, 0],
      } as const;
      return through(
        phase,
        waiting,
        [0.3, { handR: nudged(waiting.handR, 0, 0, 0, 4) }],
        [0.62, { chest: [14, 0, 0] }],
        [0.7, { handR: nudged(waiting.handR, 0, 0.16, -0.06, -30), chest: [-8, 0, 0] }],
        [0.86, {}],
      );
    },
  },
});
