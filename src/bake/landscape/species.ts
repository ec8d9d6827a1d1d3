import type { Plant } from '../../content/landscape.ts';
import type { ShapeName } from './shapes/index.ts';
import { BUSH_HEIGHT } from './shapes/plants.ts';

/** One of a plant's shapes. Its measures are shares of the plant's height. */
export interface Part {
  shape: ShapeName;
  scale?: number;
  /** Scales its width further. */
  girth?: number;
  lift?: number;
  /** A linear tint, in place of the plant's colour. */
  tint?: [number, number, number];
}

/** How a kind of plant is put together from the shapes. */
export interface Species {
  heightMetres: [number, number];
  colours: string[];
  parts: Part[];
  /** Its solid stem, as shares of its height. Without one it is walked through. */
  stem?: { radius: number; height: number };
  /** The ground that it keeps to itself, as a share of its height. */
  room: number;
  /** Whether it also grows on sand. */
  hardy?: boolean;
}

const PLAIN: Part['tint'] = [1, 1, 1];
const BLEACHED: Part['tint'] = [2.4, 3.2, 5];
const MOSSY: Part['tint'] = [1.15, 1.2, 1.15];

function broadleaf(heightMetres: Species['heightMetres'], colours: string[], girth = 1, tint = PLAIN): Species {
  const parts: Part[] = [
    { shape: 'crown', girth },
    { shape: 'trunk', girth, tint },
  ];
  return { heightMetres, colours, parts, stem: { radius: 0.042 * girth, height: 0.42 }, room: 0.17 };
}

function shrub(heightMetres: Species['heightMetres'], colours: string[], hardy = false): Species {
  return { heightMetres, colours, parts: [{ shape: 'bush', scale: 1 / BUSH_HEIGHT }], room: 0.7, hardy };
}

function crystal(colours: string[]): Species {
  const stem = { radius: 0.16, height: 0.9 };
  return { heightMetres: [1.4, 4], colours, parts: [{ shape: 'shard' }], stem, room: 0.4, hardy: true };
}

export const SPECIES: Record<Plant, Species> = {
  oak: broadleaf([7, 11.5], ['#6db63f', '#58a848', '#8cc444']),
  maple: broadleaf([7, 10], ['#f8c040', '#f4b438', '#f4a040']),
  blossom: broadleaf([6.5, 9], ['#ffc0d4', '#fcb0cc']),
  birch: broadleaf([8, 12], ['#a4d868', '#84d088', '#bcdc60'], 0.6, [3.8, 7, 14]),
  pine: {
    heightMetres: [10, 17],
    colours: ['#48a058', '#5aac58', '#409860'],
    parts: [{ shape: 'pine' }, { shape: 'pineTrunk', tint: PLAIN }],
    stem: { radius: 0.026, height: 0.6 },
    room: 0.17,
  },
  palm: {
    heightMetres: [7, 10],
    colours: ['#6cb840', '#88c040'],
    parts: [
      { shape: 'fern', scale: 0.3, girth: 1.3, lift: 0.74 },
      { shape: 'pineTrunk', tint: [2, 2, 1.8] },
    ],
    stem: { radius: 0.026, height: 0.75 },
    room: 0.2,
    hardy: true,
  },
  elder: {
    heightMetres: [21, 28],
    colours: ['#48a050', '#38946c', '#74b044'],
    parts: [
      { shape: 'crown', scale: 0.52, girth: 1.45, lift: 0.44 },
      { shape: 'bole', tint: MOSSY },
    ],
    stem: { radius: 0.04, height: 0.7 },
    room: 0.13,
  },
  fir: {
    heightMetres: [24, 34],
    colours: ['#389060', '#2c8470', '#4c9c54'],
    parts: [
      { shape: 'pine', scale: 0.8, girth: 1.15, lift: 0.2 },
      { shape: 'bole', scale: 0.8, girth: 0.8, tint: [1.5, 1.05, 0.9] },
    ],
    stem: { radius: 0.026, height: 0.6 },
    room: 0.1,
  },
  snag: {
    heightMetres: [4.5, 8.5],
    colours: ['#ffffff'],
    parts: [{ shape: 'snag', tint: BLEACHED }],
    stem: { radius: 0.05, height: 0.5 },
    room: 0.25,
    hardy: true,
  },
  toadstool: {
    heightMetres: [2.8, 7],
    colours: ['#f04838', '#f08030', '#9860e8', '#38a8e0'],
    parts: [{ shape: 'toadstool' }],
    stem: { radius: 0.1, height: 0.8 },
    room: 0.3,
  },
  bush: shrub([0.9, 1.8], ['#58a845', '#6cb442']),
  heather: shrub([0.6, 1], ['#b880d0', '#d890c0']),
  scrub: shrub([0.6, 1.1], ['#c89850', '#b87848'], true),
  fern: { heightMetres: [0.9, 1.6], colours: ['#78c850', '#54bc70'], parts: [{ shape: 'fern' }], room: 0.4 },
  agave: {
    heightMetres: [1, 1.7],
    colours: ['#78b098', '#98b078'],
    parts: [{ shape: 'fern', girth: 0.55 }],
    room: 0.5,
    hardy: true,
  },
  ember: crystal(['#c04810', '#c86018']),
  crystal: crystal(['#6860c8', '#4880c0']),
};
