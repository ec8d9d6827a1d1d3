import { z } from 'zod';
import { name } from './fields.ts';
import { planOf } from './floor-plan.ts';
import { interiorSchema } from './interior.ts';
import { metres, spot, yaw, yawDegrees } from './measures.ts';
import { structureSchema } from './structures.ts';

/** A level's side is a whole number of these, so that the terrain divides evenly into patches. */
const LEVEL_SIZE_STEP_METRES = 32;
const MAX_SIZE_METRES = 2048;
const MAX_HEIGHT_METRES = 400;

const list = <Item extends z.ZodType>(item: Item, max: number): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(max).default([]);

const altitude = metres(-100, MAX_HEIGHT_METRES);

/** A disc, or with `to` the ground that the disc covers in sliding there. */
const area = { at: spot, to: spot.optional(), radiusMetres: metres(0.5, 1024) };
const areaSchema = z.strictObject(area);
export type Area = z.output<typeof areaSchema>;

const TREES = ['oak', 'maple', 'blossom', 'birch', 'pine', 'palm', 'elder', 'fir', 'snag', 'toadstool'] as const;
const PLANTS = [...TREES, 'bush', 'heather', 'scrub', 'fern', 'agave', 'ember', 'crystal'] as const;
export type Plant = (typeof PLANTS)[number];
/** Name a plant twice to make it twice as common. */
const plants = z.array(z.enum(PLANTS)).min(1).max(20);

/** How thickly something is strewn over a region: in drifts that take up the share `cover` of it, below a height. */
const strewn = {
  perHectare: z.number().min(0.1).max(1000),
  cover: z.number().min(0.01).max(1).default(1),
  belowMetres: altitude.default(MAX_HEIGHT_METRES),
};

export const BIOMES = ['meadow', 'lakeland', 'forest', 'desert', 'highland'] as const;
export type Biome = (typeof BIOMES)[number];

/** A named part of the level, with its middle at `at`. Its biome gives its ground, rock and grass their colours. */
const regionSchema = z.strictObject({
  id: name,
  title: z.string().max(80),
  at: spot,
  radiusMetres: area.radiusMetres,
  also: list(areaSchema, 20),
  biome: z.enum(BIOMES).default('meadow'),
  growth: list(z.strictObject({ plants, ...strewn }), 12),
  boulders: list(z.strictObject({ sizeMetres: metres(0.3, 20), ...strewn }), 4),
});
export type Region = z.output<typeof regionSchema>;

/** A band along a smooth curve through some places. */
const course = { through: z.array(spot).min(2).max(200), widthMetres: metres(0.5, 100) };
export type Course = z.output<z.ZodObject<typeof course>>;

const landformSchema = z.discriminatedUnion('kind', [
  /** Adds a smooth dome; a negative height makes a hollow. */
  z.strictObject({ kind: z.literal('hill'), ...area, heightMetres: altitude }),
  /** Makes the area exactly level, or an even grade from `heightMetres` at `at` to `toHeightMetres` at `to`. */
  z.strictObject({
    kind: z.literal('terrace'),
    ...area,
    heightMetres: altitude,
    toHeightMetres: altitude.optional(),
    blendMetres: metres(1, 300),
  }),
  /** Raises the area behind a ring of cliffs. */
  z.strictObject({ kind: z.literal('plateau'), ...area, heightMetres: altitude }),
  /** Sinks the area below the water, with banks `bankMetres` wide. */
  z.strictObject({ kind: z.literal('lake'), ...area, depthMetres: metres(0.1, 50), bankMetres: metres(1, 300) }),
  /** A mountain of ridges and gullies, with its summit near `heightMetres`. With `to`, a range. */
  z.strictObject({ kind: z.literal('peak'), ...area, heightMetres: altitude }),
  /** Adds crests `spacingMetres` apart, whose steep sides face along the yaw. */
  z.strictObject({
    kind: z.literal('dunes'),
    ...area,
    heightMetres: metres(0.1, 40),
    spacingMetres: metres(8, 200),
    yawDegrees,
  }),
  /** Sinks a channel below the water. */
  z.strictObject({ kind: z.literal('river'), ...course, depthMetres: metres(0.1, 50), bankMetres: metres(1, 100) }),
  /** Cuts down between stepped walls to a floor that runs evenly from `heightMetres` to `toHeightMetres`. */
  z.strictObject({ kind: z.literal('gorge'), ...course, heightMetres: altitude, toHeightMetres: altitude.optional() }),
]);
export type Landform = z.output<typeof landformSchema>;

const count = z.int().min(1).max(2000);

const landscapeFields = z.strictObject({
  /** The side of the square, centred on the origin. */
  sizeMetres: metres(64, MAX_SIZE_METRES).multipleOf(LEVEL_SIZE_STEP_METRES),
  /** The height of the water's surface. */
  waterLevelMetres: altitude,
  seed: z.int().default(1),
  /** Where the sun stands. The first view looks best with it behind and to one side. */
  sunYawDegrees: yaw.default(47),
  /** The land before any landform: it rolls about a height, and falls to the sea within `coastMetres` of the edge. */
  ground: z
    .strictObject({ heightMetres: altitude, rollMetres: metres(0, 50), coastMetres: metres(8, 500) })
    .default({ heightMetres: 0, rollMetres: 0, coastMetres: 16 }),
  /** The water's edge: a smooth loop through these places. */
  shore: z.array(spot).min(3).max(200).optional(),
  /** Each covers those before it, and the first has all the land that is left. */
  regions: list(regionSchema, 32),
  /** Applied in order, but plateaus come last, after the coast. */
  landforms: list(landformSchema, 500),
  paths: list(z.strictObject({ ...course, widthMetres: metres(0.5, 20) }), 100),
  sands: list(areaSchema, 500),
  flowerbeds: list(areaSchema, 500),
  /** Scorched ground with glowing cracks. */
  embers: list(areaSchema, 500),
  /** Kept free of what the regions strew. */
  glades: list(areaSchema, 500),
  /** Up to `count` plants, wherever there is room. */
  groves: list(z.strictObject({ ...area, count, plants }), 200),
  trees: list(z.strictObject({ plant: z.enum(PLANTS), at: spot, heightMetres: metres(0.5, 100), yawDegrees }), 2000),
  /** Up to `count` boulders, the largest `sizeMetres` across. */
  rocks: list(z.strictObject({ ...area, count, sizeMetres: metres(0.3, 20) }), 200),
  /** Lone pillars of rock. */
  crags: list(z.strictObject({ at: spot, radiusMetres: metres(1, 30), heightMetres: metres(1, 150) }), 200),
  /** A stream that starts at `at` on a plateau and runs along its yaw until it falls off the cliff. */
  waterfalls: list(z.strictObject({ at: spot, yawDegrees, widthMetres: metres(1, 30) }), 20),
  structures: list(structureSchema, 1000),
  /** Backdrop across the sea, out of reach. */
  mountains: list(z.strictObject({ at: spot, radiusMetres: metres(50, 1500), heightMetres: metres(10, 800) }), 40),
  /** With this the level is rooms in rock. Of the fields above, only the size, water, seed, sun and `trees` count. */
  interior: interiorSchema.optional(),
});

/** The shape and dressing of a level: everything that the bake turns into heights, solids and scenery. */
export const landscapeSchema = landscapeFields.superRefine(
  ({ interior, sizeMetres }, context) => {
    if (!interior) return;
    const { faults, extent } = planOf(interior);
    for (const { path, message } of faults) context.addIssue({ code: 'custom', path: ['interior', ...path], message });
    const neededMetres = 2 * Math.max(...Object.values(extent).map(Math.abs));
    if (neededMetres <= sizeMetres) return;
    context.addIssue({ code: 'custom', path: ['sizeMetres'], message: `The interior needs ${neededMetres} m` });
  },
  { when: ({ issues }) => issues.length === 0 },
);
export type Landscape = z.output<typeof landscapeSchema>;

const TERRAIN_FIELDS = ['sizeMetres', 'waterLevelMetres', 'seed', 'ground', 'shore', 'landforms', 'paths'] as const;
/** The part of a landscape that its heights are made from. */
export type Terrain = Pick<Landscape, (typeof TERRAIN_FIELDS)[number]>;

export function terrainOf(landscape: Landscape): Terrain {
  return Object.fromEntries(TERRAIN_FIELDS.map((field) => [field, landscape[field]])) as Terrain;
}
