import {
  BLUSH,
  BUILDS,
  ball,
  bothSides,
  bunch,
  buttons,
  CREAM,
  drape,
  FRECKLES,
  fringe,
  girdle,
  HAIRS,
  HANDS,
  hair,
  hanging,
  IRISES,
  neckband,
  nudged,
  place,
  rod,
  SKINS,
  villager,
  wave,
} from '../person/folk/index.ts';

const build = BUILDS.child;
const FROCK = '#ffd040';
const pinwheel = [
  { shape: rod([0, -0.06, 0], [0, 0.4, 0], 0.009), colour: CREAM },
  ...['#f04858', '#48a8f0', '#58d068', '#ffffff'].map((colour, vane) => ({
    shape: place(
      bunch(
        [
          [0, 0, 0],
          [0.03, 0.08, 0],
          [0, 0.17, 0],
        ],
        0.045,
        0.5,
      ),
      { turn: [0, 0, vane * 90 + 20], at: [0, 0.4, 0.025] },
    ),
    colour,
    outline: 0.6,
  })),
];

/** Pip, who is six. */
export default villager({
  size: [0.56, 1.1, 1.5],
  build,
  skin: SKINS.fair,
  jaw: 'round',
  face: { eyes: 'gentle', iris: IRISES.green, brow: HAIRS.brown[0], mouth: 'catlike', complexion: BLUSH + FRECKLES },
  shine: '#e0b080',
  shirt: [FROCK, buttons('#f04858')],
  sleeves: { colour: '#ffffff', cut: 'short', cuff: FROCK, girth: 1.15 },
  legs: { colour: SKINS.fair[0], shins: '#ffffff', shoe: '#e04050', girth: 1.1 },
  parts: [
    hair(HAIRS.brown, [
      ...fringe(84),
      ...hanging(122),
      bothSides(
        bunch(
          [
            [0.11, 1.62, -0.04],
            [0.21, 1.64, -0.05],
            [0.27, 1.54, -0.05],
            [0.27, 1.42, -0.03],
          ],
          0.052,
        ),
      ),
    ]),
    { shape: bothSides(ball([0.142, 1.632, -0.04], [0.024, 0.042, 0.042], 6)), colour: '#f04858', skin: 'head' },
    drape(build, { colour: FROCK, hem: 0.56, flare: 0.21, trim: '#ffffff' }),
    girdle(build, '#f04858', 0.026),
    neckband('#ffffff', 0.024),
  ],
  gear: { R: pinwheel },
  carriage: {
    rest: {
      handR: [0.3, 1.16, 0.24, 8, 0, -16],
      handL: nudged(HANDS.hanging, 0.12, 0.06),
      footL: [0.11, 0, 0, -8, 0],
      footR: [-0.11, 0, 0, 8, 0],
    },
    gestures: 'handL',
    strideMetres: 1.5,
    work: (phase) => ({
      handR: [0.36, 1.55, 0.2, 0, 0, -15 + wave(phase, 4) * 20],
      shift: [wave(phase, 4) * 0.04, -0.03, 0],
      head: [-14, -16, wave(phase, 4) * 8],
    }),
  },
});
