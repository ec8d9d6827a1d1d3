import type { Biome } from './landscape.ts';

/** The colours that every biome has. Turf and rock are mottled between theirs. */
export const SWATCHES = ['darkTurf', 'turf', 'paleTurf', 'darkRock', 'paleRock', 'path', 'sand'] as const;

type Palette = Record<(typeof SWATCHES)[number], string>;

export const PALETTES: Record<Biome, Palette> = {
  meadow: {
    darkTurf: '#4c9c50',
    turf: '#8cc247',
    paleTurf: '#bcd658',
    darkRock: '#b0a08e',
    paleRock: '#dcc8a4',
    path: '#dcc490',
    sand: '#ead8a6',
  },
  lakeland: {
    darkTurf: '#389c70',
    turf: '#60bc68',
    paleTurf: '#98d878',
    darkRock: '#aca69e',
    paleRock: '#dcd2bc',
    path: '#dccca4',
    sand: '#f2e8c8',
  },
  forest: {
    darkTurf: '#388458',
    turf: '#68ac4c',
    paleTurf: '#acc850',
    darkRock: '#66787c',
    paleRock: '#94a498',
    path: '#c8a874',
    sand: '#a89c78',
  },
  desert: {
    darkTurf: '#c88850',
    turf: '#dcac5c',
    paleTurf: '#e8c878',
    darkRock: '#b85840',
    paleRock: '#ec9c68',
    path: '#cc8c60',
    sand: '#f2c078',
  },
  highland: {
    darkTurf: '#48906c',
    turf: '#7cb064',
    paleTurf: '#bcc870',
    darkRock: '#8488a0',
    paleRock: '#bcbac4',
    path: '#c8bca4',
    sand: '#b0b0b4',
  },
};

/** In the highland, snow lies above about this height over the water. */
export const SNOW_LINE_METRES = 74;
