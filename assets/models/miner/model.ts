import {
  BRASS,
  BUILDS,
  ball,
  beard,
  buckle,
  DARK_LEATHER,
  drape,
  easeIn,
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
  moustache,
  nose,
  nudged,
  path,
  rod,
  SKINS,
  STEEL,
  softSpot,
  through,
  upright,
  villager,
  WOOD,
  whiskers,
} from '../person/folk/index.ts';

const build = BUILDS.sturdy;
const pick = [
  { shape: rod([0, -0.12, 0], [0, 0.6, 0], 0.018), colour: WOOD },
  {
    shape: loft(
      [
        [0, 0.48, -0.24],
        [0, 0.57, 0],
        [0, 0.48, 0.24],
      ],
      { radius: (v) => 0.034 * Math.sin(v * Math.PI), sides: 4, segments: 6, up: [1, 0, 0] },
    ),
    colour: STEEL,
    finish: 'metal' as const,
  },
];
const lifted = { handR: [0.2, 1.58, 0.14, -50, 0, 0], chest: [-8, -10, 0] } as const;
const struck = {
  handR: [0.06, 0.96, 0.3, 135, 0, 0],
  chest: [44, 6, 0],
  hips: [18, 0, 0],
  head: [30, 0, 0],
  shift: [0, -0.14, -0.08],
} as const;

/** Garrick, as broad as he is tall. His pick lands halfway through his work. */
export default villager({
  size: [0.74, 1.42, 0.96],
  build,
  broadMetres: 0.025,
  skin: SKINS.ruddy,
  jaw: 'round',
  face: {
    eyes: 'plain',
    iris: IRISES.brown,
    brow: HAIRS.red[0],
    browWidth: 17,
    complexion: softSpot(120, 60, 50, 24, '#40384c', 0.45),
  },
  shirt: ['#78808c', path('M-150 270 V-270 M170 270 V-270', { stroke: DARK_LEATHER, width: 34 })],
  sleeves: { colour: '#78808c', cut: 'rolled', cuff: '#98a0ac', glove: LEATHER, girth: 1.25 },
  legs: { colour: '#80583c', shoe: DARK_LEATHER, boot: 0.6, girth: 1.6 },
  parts: [
    hair(HAIRS.red, hanging(128, 0.17)),
    whiskers(HAIRS.red, ...beard(0.2), moustache(0.085, -0.035)),
    nose(SKINS.ruddy, 0.023),
    hat(
      [-10, 0, 0],
      {
        shape: upright(12, 0.02, 0.13, 0, 0.185, 0.012, 0.185, 0.024, 0.15, 0.085, 0.128, 0.125, 0.07, 0.135, 0),
        colour: '#e8a030',
        finish: 'gloss',
      },
      { shape: rod([0, 0.07, 0.11], [0, 0.075, 0.175], 0.04), colour: IRON, finish: 'metal' },
      { shape: ball([0, 0.075, 0.175], [0.032, 0.032, 0.014], 6), colour: '#fff0a0', finish: 'glow', outline: 0 },
    ),
    drape(build, { colour: '#80583c', hem: 0.8, flare: 0.03 }),
    girdle(build, DARK_LEATHER, 0.03),
    buckle(build, BRASS),
  ],
  gear: { R: pick },
  carriage: {
    rest: {
      handR: [0.22, 1.22, 0.2, -62, 0, -8],
      handL: nudged(HANDS.onHip, 0.02),
      footL: [0.19, 0, 0.04, 18, 0],
      footR: [-0.19, 0, -0.04, -18, 0],
      shift: [0, -0.02, 0],
    },
    gestures: 'handL',
    workFrames: 40,
    work: (phase, rest) =>
      through(phase, rest, [0.2, {}], [0.425, lifted], [0.5, struck, easeIn], [0.7, { ...struck, head: [34, 20, 24] }]),
  },
});
