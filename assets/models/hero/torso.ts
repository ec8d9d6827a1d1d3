import { path } from '../kit/index.ts';
import { SLENDER, torso } from '../person/torso.ts';
import { COAT, COAT_DARK, GOLD, SHIRT } from './palette.ts';

/** From the middle of her chest, on the left, to the middle of her back. */
const WAISTCOAT_EDGE = 'M-250 270 L-246 90 C-240 0 -190 -90 -186 -270';
const ARMHOLE = 'M-62 -270 C-96 -130 -70 -10 0 -10 C70 -10 96 -130 62 -270';
export const WAISTCOAT = [
  path(`${WAISTCOAT_EDGE} H270 V270Z`, { fill: COAT }),
  path('M-120 256 C-110 120 -150 60 -140 -20 M130 256 C120 140 150 60 140 -40', { stroke: COAT_DARK, width: 5 }),
  path(ARMHOLE, { fill: SHIRT }),
  path(WAISTCOAT_EDGE + ARMHOLE, { stroke: COAT_DARK, width: 24 }),
  path(WAISTCOAT_EDGE + ARMHOLE, { stroke: GOLD, width: 15 }),
  path('M256 -110 L196 -20 L256 80 M256 -56 L232 -20 L256 22', { stroke: GOLD, width: 11 }),
].join('');

export const TORSO = torso(SLENDER, SHIRT, 'waistcoat');
