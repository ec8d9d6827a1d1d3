import { moods, mouths } from '../kit/expressions.ts';
import { bothHalves, clipped, graded, oval, type Picture, path, softSpot } from '../kit/index.ts';

const INK = '#1c1238';
const WHITE = '#ffffff';
const TONGUE = '#ff7890';

const line = (outline: string, width: number): Picture => path(outline, { stroke: INK, width });

/** Under every face: a pale belly, a blush, and bubbles caught in the jelly. */
const jelly = [
  softSpot(0, 150, 240, 96, WHITE, 0.3),
  bothHalves(() => softSpot(176, 52, 52, 32, '#ff90a8', 0.8)),
  ...[
    [-168, 140, 15],
    [-132, 172, 8],
    [178, 132, 10],
    [150, 168, 17],
  ].map(([x, y, radius]) => oval(x, y, radius, radius, { stroke: WHITE, width: 5, opacity: 0.4 })),
];

function eye(outline: string, sign: number): Picture {
  const lights = [
    oval(102, 30, 30, 20, { fill: '#8c7cf0' }),
    oval(102 + sign * 12, -34, 17, 20, { fill: WHITE }),
    oval(102 - sign * 16, 10, 7, 7, { fill: WHITE }),
  ];
  const rim = path(outline, { stroke: WHITE, width: 14, opacity: 0.85 });
  return rim + graded([INK, '#38287c'], (fill) => path(outline, { fill })) + clipped(outline, ...lights);
}

const mouth = mouths({ throat: '#481438', tooth: WHITE, tongue: [TONGUE, 46, 30], lips: [INK, 9] });

const calm = [
  bothHalves((sign) => eye('M60 -14C60 -88 144 -88 144 -14C144 54 60 54 60 -14Z', sign)),
  line('M-40 50Q-20 82 0 54Q20 82 40 50', 11),
];

const angry = [
  bothHalves((sign) => [eye('M56 -26L146 -68C162 52 52 62 56 -26Z', sign), line('M42 -26L160 -84', 18)]),
  mouth('M-48 92C-44 40 44 40 48 92C30 102 -30 102 -48 92Z', 108, 'M8 48L22 80L38 52Z'),
];

const fierce = [
  bothHalves((sign) => [eye('M56 -34L158 -90C178 24 62 44 56 -34Z', sign), line('M38 -32L174 -108', 22)]),
  mouth('M-84 48Q0 26 84 48C88 176 -88 176 -84 48Z', 146, 'M30 30L50 84L72 36Z'),
];

const hurt = [
  bothHalves(() => [
    line('M146 -66L62 -18L150 18', 21),
    path('M188 -4Q226 36 204 52Q174 56 188 -4Z', { fill: '#e8faff', stroke: '#3f7fb8', width: 5 }),
  ]),
  mouth('M-54 112C-66 36 66 36 54 112C30 130 20 108 0 118C-20 108 -30 130 -54 112Z', 126),
];

const SPIRAL = 'M96 -16a8 8 0 0 1 16 0a19 19 0 0 1 -38 0a30 30 0 0 1 60 0a42 42 0 0 1 -84 0a50 50 0 0 1 28 -44';
const dazed = [bothHalves(() => line(SPIRAL, 11)), line('M-60 84q15 -26 30 0t30 0t30 0t30 0', 11)];

const dead = [bothHalves(() => line('M66 -52L138 20M138 -52L66 20', 21)), mouth('M-24 84a24 26 0 1 1 0 1Z', 112)];

export const expressions = moods({ calm, angry, fierce, hurt, dazed, dead }, jelly.join(''));
