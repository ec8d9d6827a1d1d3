import { moods, mouths } from '../expressions.ts';
import { bothHalves, clipped, graded, moved, oval, type Picture, path, softSpot } from '../paint.ts';

const STRIPE = '#2a2648';
const INK = '#1a1428';
const PALE = '#fff6e4';
const TONGUE = '#ee6670';

const line = (outline: string, width: number, stroke = INK): Picture => path(outline, { stroke, width });

/** The two dark stripes that run from the muzzle over the eyes, and war paint on the cheeks. */
const markings = bothHalves(() => [
  path('M30 20C30 -40 40 -120 52 -220L168 -220C204 -110 196 -30 160 14C120 50 60 56 30 20Z', { fill: STRIPE }),
  softSpot(172, 70, 56, 34, '#ff9078', 0.6),
  line('M176 44L226 30M180 72L232 62', 13, '#e04430'),
]);

function eye(outline: string, sign: number, pupilRadius: number): Picture {
  const pupil = [
    oval(100, -42, pupilRadius, pupilRadius * 1.45, { fill: INK }),
    oval(100 + sign * 9, -52, 7, 7, { fill: '#ffffff' }),
  ];
  return graded(['#ffa820', '#fff07a'], (fill) => path(outline, { fill })) + clipped(outline, ...pupil);
}

const mouth = mouths({ throat: '#5a1626', tooth: '#ffffff', tongue: [TONGUE, 52, 26], lips: [INK, 8] });

const calm = [
  bothHalves((sign) => [
    eye('M62 -58L152 -64C156 -20 134 -4 106 -4C78 -4 60 -22 62 -58Z', sign, 18),
    line('M62 -88L146 -98', 13, PALE),
    line('M0 62L0 88Q40 122 104 84', 9),
    path('M56 104L70 136L84 96Z', { fill: '#ffffff', stroke: INK, width: 6 }),
  ]),
];

const angry = [
  bothHalves((sign) => [
    eye('M56 -36L160 -88C172 -30 146 -2 108 -4C80 -6 60 -16 56 -36Z', sign, 15),
    line('M52 -62L158 -120', 15, PALE),
  ]),
  mouth(
    'M-128 82Q-60 104 0 90Q60 104 128 82Q120 146 0 144Q-120 146 -128 82Z',
    160,
    'M0 80L0 116L22 108L40 120L56 108L76 142L96 104L130 100L130 70Z',
  ),
];

const fierce = [
  bothHalves((sign) => [
    eye('M54 -40L166 -106C182 -40 150 -6 108 -8C78 -10 58 -20 54 -40Z', sign, 9),
    line('M48 -66L162 -140', 17, PALE),
  ]),
  mouth(
    'M-140 62Q-60 96 0 84Q60 96 140 62Q130 186 0 190Q-130 186 -140 62Z',
    172,
    'M56 76L82 140L110 60Z M10 80L28 108L48 80Z',
  ),
];

const hurt = [
  bothHalves(() => line('M152 -88L66 -44L154 -14', 19, PALE)),
  mouth('M-92 150Q-90 84 0 88Q90 84 92 150Q50 176 0 160Q-50 176 -92 150Z', 168, 'M36 80L54 124L74 90Z'),
];

const SPIRAL = 'M102 -46a7 7 0 0 1 14 0a17 17 0 0 1 -34 0a27 27 0 0 1 54 0a38 38 0 0 1 -76 0a44 44 0 0 1 26 -40';
const tongue = moved(
  'rotate(-14)',
  path('M8 108L8 150C8 184 62 184 62 150L62 112Z', { fill: TONGUE, stroke: INK, width: 7 }),
);
const dazed = [bothHalves(() => line(SPIRAL, 10, '#ffe060')), tongue, line('M-96 104q24 -22 48 0t48 0t48 0t48 0', 10)];
const dead = [
  bothHalves(() => line('M72 -82L146 -12M146 -82L72 -12', 19, PALE)),
  tongue,
  line('M-88 112Q0 88 92 96', 10),
];

/** The faces of a brock that wears no mask. */
export const expressions = moods({ calm, angry, fierce, hurt, dazed, dead }, markings);
