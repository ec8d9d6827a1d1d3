import { bothHalves, oval, path, softSpot } from '../kit/index.ts';
import { expressions } from '../person/face.ts';
import { PLUM, SKIN_SHADOW } from './palette.ts';

const FRINGE_SHADOW = path('M-250 -250 H250 V30 L196 0 L170 -58 Q0 -84 -170 -58 L-196 0 L-250 30Z', {
  fill: SKIN_SHADOW,
  opacity: 0.85,
});
const FRECKLED_CHEEKS = bothHalves(() => [
  softSpot(122, 86, 62, 38, '#ff8090', 0.6),
  ...[
    [96, 92],
    [118, 100],
    [138, 88],
  ].map(([x, y]) => oval(x, y, 3, 3, { fill: '#d08068' })),
]);

export const EXPRESSIONS = expressions({
  eyes: 'gentle',
  iris: ['#12341c', '#2a7a2c', '#7cd43c', '#f0ffa0'],
  pupil: '#0e2818',
  lash: '#4a1c34',
  brow: PLUM,
  browWidth: 3,
  lip: '#b8505c',
  complexion: FRINGE_SHADOW + FRECKLED_CHEEKS,
  mouth: 'catlike',
});
