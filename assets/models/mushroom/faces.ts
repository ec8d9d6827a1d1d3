import { moods, mouths } from '../kit/expressions.ts';
import { bothHalves, clipped, graded, moved, oval, type Picture, path, softSpot } from '../kit/index.ts';

const INK = '#40181c';
const THROAT = '#5a1626';
const TONGUE = '#ee6670';
const TOOTH = '#fffdf4';

const line = (outline: string, width: number): Picture => path(outline, { stroke: INK, width });
const blush = (opacity: number): Picture => bothHalves(() => softSpot(168, 40, 56, 34, '#ff8468', opacity));

function eye(outline: string, sign: number, pupilRadius: number): Picture {
  const pupil = [
    oval(92, -44, pupilRadius * 1.7, pupilRadius * 2.1, { fill: '#c0301c' }),
    oval(92, -44, pupilRadius, pupilRadius * 1.5, { fill: '#301018' }),
    oval(92 + sign * 12, -52, 8, 8, { fill: '#ffffff' }),
  ];
  const white = graded(['#ffc22e', '#fff07a'], (fill) => path(outline, { fill }));
  return white + clipped(outline, ...pupil) + line(outline, 11);
}

const mouth = mouths({ throat: THROAT, tooth: TOOTH, tongue: [TONGUE, 60, 40], lips: [INK, 10] });

/** Grumpy, with heavy lids and an underbite. */
const calm = [
  blush(0.65),
  bothHalves((sign) => [
    eye('M40 -56L150 -66C158 -16 132 6 96 6C62 6 40 -14 40 -56Z', sign, 16),
    line('M30 -58L162 -72', 20),
    path('M32 76L48 34L66 84Z', { fill: TOOTH, stroke: INK, width: 7 }),
  ]),
  line('M-78 92Q0 54 78 92', 12),
];

const angry = [
  blush(0.75),
  bothHalves((sign) => [
    eye('M32 -30L160 -96C182 -30 150 8 98 6C62 4 40 -8 32 -30Z', sign, 14),
    path('M12 -22L22 -60L180 -142L186 -100Z', { fill: INK, stroke: INK, width: 6 }),
  ]),
  mouth(
    'M-92 112C-96 36 -44 44 0 44C44 44 96 36 92 112C86 140 40 122 0 122C-40 122 -86 140 -92 112Z',
    140,
    'M28 36L52 92L76 36Z M-2 36L14 68L30 36Z M54 140L70 100L86 140Z',
  ),
];

/** In the midst of an attack. */
const fierce = [
  blush(1),
  bothHalves((sign) => [
    eye('M30 -36L166 -116C192 -44 156 -4 100 -6C62 -8 40 -16 30 -36Z', sign, 8),
    path('M8 -26L18 -70L186 -166L194 -118Z', { fill: INK, stroke: INK, width: 6 }),
  ]),
  mouth(
    'M-124 44C-80 16 -40 36 0 36C40 36 80 16 124 44C128 130 70 184 0 184C-70 184 -128 130 -124 44Z',
    176,
    'M54 20L80 98L108 20Z M0 26L26 70L54 26Z M44 190L68 128L92 180Z',
  ),
];

const hurt = [
  blush(0.9),
  bothHalves(() => [
    line('M150 -92L50 -40L154 -6', 22),
    line('M34 -100Q60 -134 112 -142', 13),
    path('M186 -14Q222 26 200 42Q172 46 186 -14Z', { fill: '#9adcff', stroke: '#3f7fb8', width: 5 }),
  ]),
  mouth(
    'M-84 130C-96 50 -46 34 0 34C46 34 96 50 84 130C60 160 30 136 0 146C-30 136 -60 160 -84 130Z',
    150,
    'M26 26L46 80L68 30Z',
  ),
];

const lollingTongue = moved(
  'rotate(-12)',
  path('M-8 92L-8 136C-8 172 52 172 52 136L52 92Z', { fill: TONGUE, stroke: INK, width: 8 }),
  line('M22 104L22 134', 6),
);

const SPIRAL = 'M98 -46a8 8 0 0 1 16 0a20 20 0 0 1 -40 0a32 32 0 0 1 64 0a45 45 0 0 1 -90 0a52 52 0 0 1 30 -48';
const dazed = [blush(0.7), bothHalves(() => line(SPIRAL, 11)), line('M-84 88q21 -30 42 0t42 0t42 0t42 0', 13)];

const dead = [
  bothHalves(() => line('M56 -84L138 -4M138 -84L56 -4', 22)),
  lollingTongue,
  line('M-72 100Q0 72 76 78', 13),
];

export const expressions = moods({ calm, angry, fierce, hurt, dazed, dead });
