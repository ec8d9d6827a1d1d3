import { bothHalves, path, softSpot } from '../kit/index.ts';
import { expressions } from '../person/face.ts';
import { SKIN_SHADOW } from './palette.ts';

const FRINGE_SHADOW = path(
  'M-250 -250 H250 V-60 L150 -104 L60 -118 L-20 -34 L-50 -84 L-110 -62 L-140 -70 L-186 -30 L-250 20Z',
  { fill: SKIN_SHADOW, opacity: 0.7 },
);

/** Two painted ripples under each eye. */
const WAR_PAINT = bothHalves(() => [
  softSpot(124, 70, 52, 30, '#d8604a', 0.3),
  path('M112 62 Q140 62 166 44 Q146 76 112 62Z M128 82 Q148 82 164 68 Q152 92 128 82Z', { fill: '#e6fbff' }),
]);

export const EXPRESSIONS = expressions({
  eyes: 'keen',
  iris: ['#4a1c08', '#b85a10', '#ffb030', '#fff0a0'],
  pupil: '#2a1008',
  lash: '#241420',
  brow: '#eef4ff',
  browWidth: 9,
  lip: '#6a3028',
  complexion: FRINGE_SHADOW + WAR_PAINT,
  mouth: 'smirk',
});
