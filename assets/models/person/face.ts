import { bothHalves, clipped, graded, moved, oval, type Picture, path, softSpot } from '../kit/index.ts';

// Shapes are for the right half of the picture. The eyes are centred on y = 0.
const MOUTH = '#8a2a34';

/** What makes one face differ from another. */
export interface Features {
  eyes: keyof typeof EYE_SHAPES;
  /** From top to bottom. */
  iris: string[];
  pupil: string;
  lash: string;
  brow: string;
  browWidth: number;
  /** The lips, the nose and the crease of the lid. */
  lip: string;
  /** The same in every expression, under the eyes: the fringe's shadow, a blush, freckles. */
  complexion: Picture;
  /** At rest. */
  mouth: 'smile' | 'smirk' | 'catlike';
}

/** Each upper lid runs from the inner corner to the outer, with a lash along it; `under` closes the eye's outline. */
const EYE_SHAPES = {
  bright: {
    open: {
      edge: 'M48 -2 C56 -50 128 -60 160 -14',
      lash: 'M44 0 C50 -60 128 -74 164 -30 L182 -36 L170 -16 L176 -10 L160 -4 L154 14 L152 -14 C122 -50 62 -44 44 0Z',
    },
    narrow: {
      edge: 'M46 6 C70 -26 124 -50 162 -22',
      lash: 'M40 8 C64 -34 122 -62 166 -36 L184 -44 L172 -22 L177 -16 L161 -10 L154 12 L152 -20 C120 -40 72 -20 40 8Z',
    },
    under: 'C158 24 138 46 104 47 C72 47 54 32 48 2Z',
    lowerLash: 'M86 48 Q116 52 138 38',
    iris: { y: 2, scale: 1 },
  },
  keen: {
    open: {
      edge: 'M46 8 C60 -30 124 -42 166 -18',
      lash: 'M40 12 C54 -38 124 -54 178 -26 L166 -10 L158 6 L156 -16 C120 -33 66 -24 40 12Z',
    },
    narrow: {
      edge: 'M44 12 C72 -14 124 -34 166 -22',
      lash: 'M38 14 C68 -22 122 -46 180 -32 L166 -14 L158 4 L156 -19 C120 -26 74 -8 38 14Z',
    },
    under: 'C160 12 138 32 104 33 C76 33 58 26 46 10Z',
    lowerLash: 'M78 33 Q118 39 146 20',
    iris: { y: -2, scale: 0.8 },
  },
  plain: {
    open: {
      edge: 'M58 4 C64 -36 124 -42 146 -4',
      lash: 'M52 6 C58 -48 128 -54 154 -2 L144 2 C122 -32 70 -30 52 6Z',
    },
    narrow: {
      edge: 'M58 6 C74 -18 122 -24 146 -4',
      lash: 'M52 8 C70 -28 126 -34 154 -2 L144 2 C120 -16 76 -10 52 8Z',
    },
    under: 'C144 20 128 34 102 34 C76 34 62 24 58 4Z',
    lowerLash: 'M82 35 Q108 40 130 29',
    iris: { y: 0, scale: 0.74 },
  },
  gentle: {
    open: {
      edge: 'M48 -4 C52 -62 140 -62 162 6',
      lash: 'M44 -4 C46 -72 140 -78 166 -12 L184 -14 L171 2 L181 12 L163 14 L156 28 L154 6 C132 -54 58 -54 44 -4Z',
    },
    narrow: {
      edge: 'M46 0 C66 -30 130 -48 162 -6',
      lash: 'M42 2 C62 -38 130 -60 168 -20 L186 -24 L172 -6 L179 2 L162 4 L156 22 L153 -4 C124 -38 70 -22 42 2Z',
    },
    under: 'C160 38 136 56 102 56 C68 56 50 34 48 -2Z',
    lowerLash: 'M84 57 Q116 62 140 47',
    iris: { y: 7, scale: 1.14 },
  },
};

const BROWS = {
  level: 'M52 -80 Q100 -104 156 -82 Q102 -95 52 -80Z',
  knit: 'M36 -44 Q88 -78 156 -90 Q92 -90 42 -58Z',
  worried: 'M44 -86 Q100 -84 156 -56 Q104 -76 46 -76Z',
};

function openEye(features: Features, lid: 'open' | 'narrow', sign: number): Picture {
  const shape = EYE_SHAPES[features.eyes];
  const { edge, lash } = shape[lid];
  const socket = `${edge} ${shape.under}`;
  const onIris = (...pictures: Picture[]): Picture =>
    moved(`translate(99 ${shape.iris.y}) scale(${shape.iris.scale})`, ...pictures);
  const eyeball = clipped(
    socket,
    path(socket, { fill: '#ffffff' }),
    onIris(
      oval(0, 0, 37, 48, { fill: features.iris[0] }),
      graded(features.iris, (fill) => oval(0, 0, 33, 44, { fill })),
      oval(0, -5, 14, 22, { fill: features.pupil }),
    ),
    path(edge, { stroke: '#203070', width: 30, opacity: 0.28 }),
    onIris(oval(sign * 15, -14, 11, 12, { fill: '#ffffff' }), oval(-sign * 15, 23, 5.5, 4.5, { fill: '#ffffff' })),
  );
  const crease =
    lid === 'open'
      ? moved('translate(12 -22) scale(0.88 0.94)', path(edge, { stroke: features.lip, width: 3, opacity: 0.3 }))
      : '';
  return (
    eyeball +
    crease +
    path(lash, { fill: features.lash, stroke: features.lash, width: 3 }) +
    path(shape.lowerLash, { stroke: features.lash, width: 4, opacity: 0.6 })
  );
}

const EYES = {
  open: (features, sign) => openEye(features, 'open', sign),
  narrow: (features, sign) => openEye(features, 'narrow', sign),
  shut: ({ lash }) =>
    path('M48 14 Q104 44 160 10 L176 6 L162 22 Q104 56 48 14Z', { fill: lash, stroke: lash, width: 4 }),
  smiling: ({ lash }) =>
    path('M50 18 Q100 -44 162 8 L176 6 L160 20 Q102 -24 50 18Z', { fill: lash, stroke: lash, width: 4 }),
  screwed: ({ lash }) => path('M150 -28 L56 12 L152 28', { stroke: lash, width: 13 }),
  spinning: ({ lash }) =>
    path('M102 2 a8 8 0 0 1 16 0 a17 17 0 0 1 -34 0 a26 26 0 0 1 52 0 a36 36 0 0 1 -72 0', { stroke: lash, width: 8 }),
} satisfies Record<string, (features: Features, sign: number) => Picture>;

function openMouth(outline: string): Picture {
  const inside = oval(0, 34, 20, 16, { fill: '#f08a88' }) + oval(0, -12, 34, 13, { fill: '#ffffff' });
  return clipped(outline, path(outline, { fill: MOUTH }), inside) + path(outline, { stroke: '#6a2a2a', width: 3 });
}

const MOUTHS = {
  smile: (lip) => path('M-23 0 Q0 15 23 -1', { stroke: lip, width: 4.5 }) + softSpot(0, 17, 16, 7, '#ff8f80', 0.5),
  smirk: (lip) => path('M-24 8 Q6 17 29 -2 l3 4', { stroke: lip, width: 5 }),
  catlike: (lip) => path('M-24 -8 Q-13 8 0 -4 Q13 8 24 -8', { stroke: lip, width: 5 }),
  set: (lip) => path('M-18 7 Q2 0 19 5', { stroke: lip, width: 4.5 }),
  shout: () => openMouth('M-26 -4 Q0 -13 26 -5 Q21 31 0 31 Q-20 30 -26 -4Z'),
  laugh: () => openMouth('M-27 -6 Q0 0 27 -6 Q19 28 0 28 Q-19 28 -27 -6Z'),
  speaking: () => openMouth('M-18 -3 Q0 1 18 -3 Q14 20 0 20 Q-14 20 -18 -3Z'),
  gritted: () =>
    path('M-25 12 Q-22 -5 0 -4 Q22 -5 25 12 Q0 17 -25 12Z', { fill: '#ffffff', stroke: '#6a2a2a', width: 4 }),
  wobbly: (lip) => path('M-24 8 q8 -12 16 0 t16 0 t16 0', { stroke: lip, width: 4.5 }),
} satisfies Record<string, (lip: string) => Picture>;

type Face = (eyes: keyof typeof EYES, brows: keyof typeof BROWS, mouth: keyof typeof MOUTHS) => Picture;

/** Draws one person's face in any mood. */
export function faceOf(features: Features): Face {
  const { brow, browWidth, lip, complexion } = features;
  const nose = path('M2 68 L-3 78', { stroke: lip, width: 4, opacity: 0.55 });
  return (eyes, brows, mouth) => {
    const half = (sign: number): Picture =>
      EYES[eyes](features, sign) + path(BROWS[brows], { fill: brow, stroke: brow, width: browWidth });
    return complexion + nose + bothHalves(half) + moved('translate(0 120)', MOUTHS[mouth](lip));
  };
}

/** Every face that the game asks of a fighter. */
export function expressions(features: Features): Record<string, Picture> {
  const face = faceOf(features);
  return {
    calm: face('open', 'level', features.mouth),
    blink: face('shut', 'level', features.mouth),
    fierce: face('narrow', 'knit', 'set'),
    shout: face('narrow', 'knit', 'shout'),
    hurt: face('screwed', 'worried', 'gritted'),
    dazed: face('spinning', 'worried', 'wobbly'),
    glad: face('smiling', 'level', 'laugh'),
    out: face('shut', 'worried', 'set'),
  };
}
