import type { Palette } from '../../../content/daylight.ts';
import type { Theme } from '../../../content/interior.ts';
import type { Triple } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';

/** What the hall's shader colours things with, in sRGB. */
export const SWATCHES = ['wall', 'footing', 'trim', 'accent', 'deep', 'floor', 'inlay', 'glow', 'haze'] as const;
type Swatches = Record<(typeof SWATCHES)[number], string>;

/** The colours and the light of an interior. */
export interface Look {
  swatches: Swatches;
  /** Linear light on stone in shade: from above, and bounced from below. */
  skylight: Triple;
  bounce: Triple;
  palette: Palette;
}

type Sky = [zenith: string, sky: string, horizon: string, cloudLight: string, cloudShade: string];

function paletteOf(
  sun: Triple,
  shade: Triple,
  [zenith, sky, horizon, cloudLight, cloudShade]: Sky,
  night = 0,
): Palette {
  const figures = { figureSun: [1.08, 1.02, 0.94] as Triple, figureShade: [1.2, 1.18, 1.12] as Triple };
  const air = { glow: horizon, nearHaze: sky, farHaze: horizon, haze: 3 };
  return { sun, shade, ...figures, zenith, sky, horizon, ...air, cloudLight, cloudShade, contrast: 1, night };
}

function swatchesOf(colours: string): Swatches {
  const list = colours.split(' ');
  return Object.fromEntries(SWATCHES.map((name, index) => [name, list[index]])) as Swatches;
}

const SHRINES: Record<Exclude<Theme, 'descent'>, Look> = {
  water: {
    swatches: swatchesOf('#f4e8d0 #5888b4 #fff8e8 #20a8c8 #1850a8 #f0e8d4 #68c4d4 #58d8ff #70bcf0'),
    skylight: [0.48, 0.66, 0.92],
    bounce: [0.5, 0.6, 0.72],
    palette: paletteOf([1.06, 1.02, 0.92], [1.3, 1.3, 1.25], ['#2f80e0', '#7cc4f4', '#d0ecf8', '#fdfaf2', '#a9c6ee']),
  },
  fire: {
    swatches: swatchesOf('#ecc898 #584468 #fff0d4 #d8482c #682040 #f4d4a0 #e89c60 #ff8428 #c87c88'),
    skylight: [0.66, 0.53, 0.64],
    bounce: [0.68, 0.48, 0.52],
    palette: paletteOf([1.16, 1.02, 0.8], [2, 1.2, 0.95], ['#6850b0', '#f08878', '#ffd090', '#ffe0b0', '#d0788c']),
  },
  grass: {
    swatches: swatchesOf('#e8d8ac #748870 #f8f0d0 #38a868 #186060 #e8d8ac #c4c490 #e4f870 #98d8b8'),
    skylight: [0.46, 0.6, 0.66],
    bounce: [0.54, 0.62, 0.5],
    palette: paletteOf([1.14, 1.08, 0.8], [1.5, 1.45, 1], ['#3c98d8', '#94d8e0', '#f0f8d0', '#fffce8', '#a8d0d8']),
  },
  lightning: {
    swatches: swatchesOf('#b4b0dc #40407c #f4eef8 #7848e0 #282470 #c8c4e4 #8880c8 #c890ff #7868d8'),
    skylight: [0.46, 0.48, 0.76],
    bounce: [0.56, 0.44, 0.68],
    palette: paletteOf(
      [1.2, 1.08, 0.9],
      [1.4, 1.1, 1.3],
      ['#241c70', '#6848c0', '#f098d0', '#e8b8f0', '#6454b8'],
      0.66,
    ),
  },
  wind: {
    swatches: swatchesOf('#f8e4bc #8898bc #fffaec #148c80 #1c5880 #e8cca0 #c89c78 #68f8c8 #90d0f4'),
    skylight: [0.52, 0.56, 0.78],
    bounce: [0.62, 0.6, 0.66],
    palette: paletteOf([1.04, 1, 0.92], [1.4, 1.35, 1.25], ['#3890e8', '#6cbcf4', '#c0e8fc', '#fffdf6', '#88bcf0']),
  },
};

function stratum(colours: string, shade: Triple, sky: Sky): Look {
  return {
    swatches: swatchesOf(colours),
    skylight: shade,
    bounce: [shade[0] * 1.15, shade[1], shade[2] * 0.9],
    palette: paletteOf([1.08, 1.02, 0.98], [1.3, 1.2, 1.3], sky, 0.85),
  };
}

/** The Descent's, from the top down; then they come round again. */
const STRATA = [
  stratum(
    '#a8bcdc #4c6498 #e8ecf4 #30a8c8 #243c88 #d4d0cc #80a8dc #58e4ff #4878c8',
    [0.48, 0.58, 0.82],
    ['#101c58', '#20489c', '#58b8d8', '#88d0e8', '#2c54a0'],
  ),
  stratum(
    '#a8ccb4 #3c7874 #ecf4dc #28b088 #145458 #d0d4b0 #70b8a0 #88ffb0 #389c98',
    [0.46, 0.64, 0.7],
    ['#082840', '#146470', '#78d8b0', '#a0e8c8', '#20707c'],
  ),
  stratum(
    '#c8a8d8 #68488c #f8e8f4 #c848b8 #48247c #dcc4d4 #a880d0 #ff88e8 #9058c0',
    [0.58, 0.5, 0.8],
    ['#20104c', '#582c94', '#e078c0', '#f0a8d8', '#68389c'],
  ),
  stratum(
    '#e4c090 #84544c #fff0d0 #e08428 #702c40 #d8b488 #bc8c68 #ffc040 #c87858',
    [0.64, 0.52, 0.64],
    ['#30143c', '#843458', '#f8a860', '#ffc888', '#904464'],
  ),
  stratum(
    '#dca0a8 #703450 #ffe8e0 #e03858 #541848 #e4c0b4 #c0708c #ff6878 #b84878',
    [0.64, 0.48, 0.68],
    ['#240c38', '#701c5c', '#f06878', '#ffa0a0', '#802c68'],
  ),
];
const FLOORS_A_STRATUM = 2;

/** The look of the interior that the game is in, if it is in one. */
export function lookOf({ level, state }: GameView): Look | null {
  const theme = level.landscape.interior?.theme;
  if (theme !== 'descent') return theme ? SHRINES[theme] : null;
  return STRATA[Math.floor(Math.max(state.descent.depth - 1, 0) / FLOORS_A_STRATUM) % STRATA.length];
}
