import {
  BLUSH,
  BUILDS,
  ball,
  beard,
  CREAM,
  DARK_LEATHER,
  drape,
  girdle,
  HAIRS,
  HANDS,
  hanging,
  IRISES,
  moustache,
  nose,
  nudged,
  pate,
  place,
  SKINS,
  STEEL,
  through,
  upright,
  villager,
  waistcoat,
  wave,
  whiskers,
} from '../person/folk/index.ts';

const build = BUILDS.round;
const tankard = [
  {
    shape: place(upright(8, -0.08, 0, -0.08, 0.062, 0.08, 0.056, 0.08, 0), { at: [0.07, 0, 0.03] }),
    colour: STEEL,
    finish: 'metal' as const,
  },
  { shape: ball([0.07, 0.09, 0.03], [0.066, 0.04, 0.066], 7), colour: '#fffaf0' },
];

/** Barnaby, who fills a doorway. */
export default villager({
  size: [1.02, 1.28, 0.84],
  build,
  broadMetres: 0.045,
  skin: SKINS.ruddy,
  jaw: 'round',
  face: { eyes: 'plain', iris: IRISES.blue, brow: HAIRS.brown[0], browWidth: 16, complexion: BLUSH },
  shirt: [CREAM, waistcoat('#3c7c44', '#285430', 70)],
  sleeves: { colour: CREAM, cut: 'rolled', girth: 1.3 },
  legs: { colour: '#6c4c3c', shoe: DARK_LEATHER, boot: 0.5, girth: 1.55 },
  parts: [
    pate(SKINS.ruddy),
    nose(SKINS.ruddy, 0.02),
    whiskers(
      HAIRS.brown,
      ...beard(0.12),
      moustache(0.07, -0.02),
      ...hanging(128, 0.135, 84).filter((_, index) => index % 5 > 0),
    ),
    drape(build, { colour: '#6c4c3c', hem: 0.8, flare: 0.004 }),
    drape(build, { colour: '#ffffff', hem: 0.52, cover: 0.42, flare: 0.03, outMetres: 0.018, trim: '#5890c8' }),
    girdle(build, '#ffffff', 0.016),
  ],
  gear: { R: tankard },
  carriage: {
    rest: {
      handR: [0.23, 1.14, 0.27, 0, 0, 0],
      handL: nudged(HANDS.onHip, 0.05, 0.03),
      chest: [-6, 0, 0],
      footL: [0.16, 0, 0.02, 18, 0],
      footR: [-0.16, 0, 0, -18, 0],
      shift: [0, -0.012, 0],
    },
    gestures: 'handL',
    strideMetres: 1.05,
    work(phase, rest) {
      const drinking = { handR: [0.07, 1.43, 0.25, -65, 0, 0], chest: [-12, 0, 0], head: [-26, 0, 0] } as const;
      const laughing = {
        handL: [0.12, 1.05, 0.25, 0, 0, 0],
        chest: [-10 + wave(phase, 8) * 3, 0, 0],
        head: [-12, 0, 0],
      } as const;
      return through(phase, rest, [0.15, drinking], [0.35, drinking], [0.55, laughing], [0.8, laughing]);
    },
  },
});
