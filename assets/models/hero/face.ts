import { bothHalves, clipped, graded, moved, oval, type Picture, path, softSpot } from '../kit/index.ts';
import { SKIN_SHADOW } from './palette.ts';

// Shapes are for the right half of the picture. The eyes are centred on y = 0.
const LASH = '#3a1a1e';
const BROW = '#8a4018';
const LIP = '#a8504a';
const MOUTH = '#8a2a34';
const IRIS = ['#0d2c50', '#12709a', '#2cc4c4', '#b0ffe4'];

/** The upper lid, from the inner corner to the outer, and the lash that lies along it. */
const LIDS = {
  open: {
    edge: 'M48 -2 C56 -50 128 -60 160 -14',
    lash: 'M44 0 C50 -60 128 -74 164 -30 L182 -36 L170 -16 L176 -10 L160 -4 L154 14 L152 -14 C122 -50 62 -44 44 0Z',
  },
  narrow: {
    edge: 'M46 6 C70 -26 124 -50 162 -22',
    lash: 'M40 8 C64 -34 122 -62 166 -36 L184 -44 L172 -22 L177 -16 L161 -10 L154 12 L152 -20 C120 -40 72 -20 40 8Z',
  },
};

const BROWS = {
  level: 'M52 -80 Q100 -104 156 -82 Q102 -95 52 -80Z',
  knit: 'M36 -44 Q88 -78 156 -90 Q92 -90 42 -58Z',
  worried: 'M44 -86 Q100 -84 156 -56 Q104 -76 46 -76Z',
};

function openEye(lid: keyof typeof LIDS, sign: number): Picture {
  const { edge, lash } = LIDS[lid];
  const socket = `${edge} C158 24 138 46 104 47 C72 47 54 32 48 2Z`;
  const eyeball = clipped(
    socket,
    path(socket, { fill: '#ffffff' }),
    oval(99, 2, 37, 48, { fill: '#10284a' }),
    graded(IRIS, (fill) => oval(99, 2, 33, 44, { fill })),
    oval(99, -3, 14, 22, { fill: '#0b1c38' }),
    path(edge, { stroke: '#203070', width: 30, opacity: 0.28 }),
    oval(99 + sign * 15, -12, 11, 12, { fill: '#ffffff' }),
    oval(99 - sign * 15, 25, 5.5, 4.5, { fill: '#ffffff' }),
  );
  const crease = lid === 'open' ? path('M66 -54 Q100 -74 138 -60', { stroke: '#d0907c', width: 3 }) : '';
  return (
    eyeball +
    path(lash, { fill: LASH, stroke: LASH, width: 3 }) +
    crease +
    path('M86 48 Q116 52 138 38', { stroke: '#8a4a40', width: 4 })
  );
}

const EYES = {
  open: (sign: number) => openEye('open', sign),
  narrow: (sign: number) => openEye('narrow', sign),
  shut: () => path('M48 14 Q104 44 160 10 L176 6 L162 22 Q104 56 48 14Z', { fill: LASH, stroke: LASH, width: 4 }),
  smiling: () => path('M50 18 Q100 -44 162 8 L176 6 L160 20 Q102 -24 50 18Z', { fill: LASH, stroke: LASH, width: 4 }),
  screwed: () => path('M150 -28 L56 12 L152 28', { stroke: LASH, width: 13 }),
  spinning: () =>
    path('M102 2 a8 8 0 0 1 16 0 a17 17 0 0 1 -34 0 a26 26 0 0 1 52 0 a36 36 0 0 1 -72 0', { stroke: LASH, width: 8 }),
};

function openMouth(outline: string): Picture {
  const inside = oval(0, 34, 20, 16, { fill: '#f08a88' }) + oval(0, -12, 34, 13, { fill: '#ffffff' });
  return clipped(outline, path(outline, { fill: MOUTH }), inside) + path(outline, { stroke: '#6a2a2a', width: 3 });
}

const MOUTHS = {
  smile: path('M-23 0 Q0 15 23 -1', { stroke: LIP, width: 4.5 }) + softSpot(0, 17, 16, 7, '#ff8f80', 0.5),
  set: path('M-18 7 Q2 0 19 5', { stroke: LIP, width: 4.5 }),
  shout: openMouth('M-26 -4 Q0 -13 26 -5 Q21 31 0 31 Q-20 30 -26 -4Z'),
  laugh: openMouth('M-27 -6 Q0 0 27 -6 Q19 28 0 28 Q-19 28 -27 -6Z'),
  gritted: path('M-25 12 Q-22 -5 0 -4 Q22 -5 25 12 Q0 17 -25 12Z', { fill: '#ffffff', stroke: '#6a2a2a', width: 4 }),
  wobbly: path('M-24 8 q8 -12 16 0 t16 0 t16 0', { stroke: LIP, width: 4.5 }),
};

/** The same in every expression: the fringe's shadow, the blush and the nose. */
const COMPLEXION =
  path(
    'M-250 -250 H250 V20 L204 6 L176 -56 L130 -50 L96 -70 L44 -84 L-8 -4 L-50 -80 L-106 -52 L-136 -70 L-176 -46 L-204 6 L-250 20Z',
    { fill: SKIN_SHADOW, opacity: 0.85 },
  ) +
  bothHalves(() => softSpot(122, 74, 56, 36, '#ff8f80', 0.5)) +
  path('M2 68 L-3 78', { stroke: '#d08a74', width: 4 });

function face(eyes: keyof typeof EYES, brows: keyof typeof BROWS, mouth: keyof typeof MOUTHS): Picture {
  const half = (sign: number): Picture => EYES[eyes](sign) + path(BROWS[brows], { fill: BROW, stroke: BROW, width: 4 });
  return COMPLEXION + bothHalves(half) + moved('translate(0 120)', MOUTHS[mouth]);
}

export const EXPRESSIONS = {
  calm: face('open', 'level', 'smile'),
  blink: face('shut', 'level', 'smile'),
  fierce: face('narrow', 'knit', 'set'),
  shout: face('narrow', 'knit', 'shout'),
  hurt: face('screwed', 'worried', 'gritted'),
  dazed: face('spinning', 'worried', 'wobbly'),
  glad: face('smiling', 'level', 'laugh'),
  out: face('shut', 'worried', 'set'),
};
