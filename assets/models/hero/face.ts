import { bothHalves, path, softSpot } from '../kit/index.ts';
import { expressions } from '../person/face.ts';
import { SKIN_SHADOW } from './palette.ts';

const FRINGE_SHADOW = path(
  'M-250 -250 H250 V20 L204 6 L176 -56 L130 -50 L96 -70 L44 -84 L-8 -4 L-50 -80 L-106 -52 L-136 -70 L-176 -46 L-204 6 L-250 20Z',
  { fill: SKIN_SHADOW, opacity: 0.85 },
);

export const EXPRESSIONS = expressions({
  eyes: 'bright',
  iris: ['#0d2c50', '#12709a', '#2cc4c4', '#b0ffe4'],
  pupil: '#0b1c38',
  lash: '#3a1a1e',
  brow: '#8a4018',
  browWidth: 4,
  lip: '#a8504a',
  complexion: FRINGE_SHADOW + bothHalves(() => softSpot(122, 74, 56, 36, '#ff8f80', 0.5)),
  mouth: 'smile',
});
