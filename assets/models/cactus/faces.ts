import { moods } from '../kit/expressions.ts';
import { bothHalves, clipped, oval, type Picture, path } from '../kit/index.ts';

// The face is carved, like a lantern's: its bright colours glow.
const HOLLOW = '#10202a';
const BROW = '#0f3a38';
const EMBER = '#ffa81e';
const CORE = '#fffbe0';

const hole = (outline: string): Picture => path(outline, { fill: HOLLOW, stroke: BROW, width: 9 });
const cut = (outline: string, width: number): Picture => path(outline, { stroke: HOLLOW, width });

function eye(socket: string, y: number, radius: number, ember = EMBER): Picture {
  const light =
    oval(98, y, radius, radius * 1.1, { fill: ember }) + oval(98, y, radius / 2, radius * 0.6, { fill: CORE });
  return hole(socket) + clipped(socket, light);
}

/** Dozing on its feet. */
const calm = [
  bothHalves(() => [
    eye('M42 -62L158 -58C154 -22 128 -10 98 -10C66 -10 44 -26 42 -62Z', -52, 20),
    cut('M32 -66L168 -60', 17),
  ]),
  cut('M-84 76L-56 58L-28 80L0 60L28 80L56 58L84 76', 16),
];

const angry = [
  bothHalves(() => [
    eye('M28 -48L166 -120C188 -40 146 -2 96 -6C60 -8 38 -22 28 -48Z', -48, 25),
    path('M10 -44L20 -86L184 -166L188 -118Z', { fill: BROW }),
  ]),
  hole(
    'M-138 62L-96 46L-68 72L-34 40L0 70L34 40L68 72L96 46L138 62L118 146L84 120L58 150L30 120L0 148L-30 120L-58 150L-84 120L-118 146Z',
  ),
];

const ROAR =
  'M-156 22L-108 58L-76 28L-38 72L0 34L38 72L76 28L108 58L156 22Q150 136 100 184L70 148L36 208L0 164L-36 208L-70 148L-100 184Q-150 136 -156 22Z';
const fierce = [
  bothHalves(() => [
    eye('M24 -52L174 -142C200 -52 152 -8 98 -12C60 -14 34 -26 24 -52Z', -56, 33, '#ff5a1e'),
    path('M6 -46L16 -94L192 -190L198 -138Z', { fill: BROW }),
  ]),
  hole(ROAR),
  clipped(ROAR, oval(0, 150, 92, 62, { fill: '#b8300f' }), oval(0, 158, 52, 36, { fill: EMBER })),
];

const hurt = [
  bothHalves(() => [cut('M158 -104L52 -52L162 -16', 27), cut('M34 -116Q64 -150 118 -158', 14)]),
  hole('M-86 150L-76 62L-44 78L-22 42L0 68L22 42L44 78L76 62L86 150L44 132L0 162L-44 132Z'),
];

const RINGS = oval(98, -56, 56, 56, { fill: HOLLOW }) + oval(98, -56, 34, 34, { stroke: EMBER, width: 9 });
const dazed = [
  bothHalves((sign) => [RINGS, oval(98, -56 + sign * 8, 11, 11, { fill: CORE })]),
  cut('M-104 96q26 -38 52 0t52 0t52 0t52 0', 20),
];

const dead = [
  bothHalves(() => cut('M54 -100L144 -12M144 -100L54 -12', 27)),
  hole('M-50 120L-34 66L0 82L34 66L50 120L0 138Z'),
];

export const expressions = moods({ calm, angry, fierce, hurt, dazed, dead });
