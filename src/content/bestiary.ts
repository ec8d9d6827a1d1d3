import { z } from 'zod';
import { MAX_RADIUS_METRES } from './body.ts';
import { name } from './fields.ts';
import type { Move } from './moves.ts';
import { type Complaint, parseFile } from './parse.ts';
import { allOrProblems } from './problems.ts';
import type { Resources } from './resources.ts';
import { type Attack, type Species, speciesSchema } from './species.ts';

type Fields = Record<string, unknown>;

/** How every elite differs from its species, before its own `elite` block. */
const ELITE = { size: 1.3, poise: 2, weight: 1.6 };

const attackList = z.array(z.unknown()).optional();
/** The fields that say how a file is put together. The rest are checked once it has been. */
const outlineSchema = z.looseObject({
  extends: name.optional(),
  moreAttacks: attackList,
  elite: z.looseObject({ moreAttacks: attackList }).nullish(),
});

interface SpeciesFile {
  path: string;
  bytes: Uint8Array;
  outline: z.output<typeof outlineSchema>;
}

/** A file with all that it extends filled in, as written and as checked. */
interface Resolved {
  fields: Fields;
  eliteFields: Fields;
  species: Species;
}

/** Loads and checks every file in `assets/data/species/`, each with its elite. */
export async function loadBestiary(resources: Resources): Promise<Map<string, Species>> {
  const names = resources.names('data/species');
  const bytes = await allOrProblems(names.map((each) => resources.load(`data/species/${each}`, 'The game')));
  return parseBestiary(new Map(names.map((each, index) => [each, bytes[index]])));
}

/** The same, from the files' bytes by name. */
export async function parseBestiary(sources: ReadonlyMap<string, Uint8Array>): Promise<Map<string, Species>> {
  const names = [...sources.keys()];
  const files = new Map(await allOrProblems([...sources].map(async (source) => open(...source))));
  const resolved = new Map<string, Resolved>();
  const resolve = (kind: string, heirs: readonly string[]): Resolved => {
    const file = files.get(kind) as SpeciesFile;
    const base = file.outline.extends;
    if (base !== undefined) refuse(file, ['extends'], faultOfLink(base, [...heirs, kind], names, 'extend'));
    const result = resolved.get(kind) ?? fillIn(file, base ? resolve(base, [...heirs, kind]) : undefined);
    resolved.set(kind, result);
    return result;
  };
  const all = await allOrProblems(names.map(async (kind) => resolve(kind, []).species));
  const bestiary = new Map(names.map((kind, index) => [kind, all[index]]));
  await allOrProblems(names.map(async (kind) => checkSplits(files.get(kind) as SpeciesFile, kind, bestiary)));
  return bestiary;
}

function open(kind: string, bytes: Uint8Array): [string, SpeciesFile] {
  const path = `assets/data/species/${kind}.json`;
  return [kind, { path, bytes, outline: parseFile(bytes, path, outlineSchema) }];
}

/** Throws a fault, if there is one, with its place in the file. */
function refuse({ bytes, path: file }: SpeciesFile, path: Complaint['path'], message: string | null): void {
  if (message) parseFile(bytes, file, z.unknown(), { check: () => [{ path, message }] });
}

function faultOfLink(kind: string, trail: readonly string[], names: readonly string[], verb: string): string | null {
  if (!names.includes(kind)) return `There is no species "${kind}". There are: ${names.join(', ')}`;
  return trail.includes(kind) ? `Species cannot ${verb} one another in a circle: ${[...trail, kind].join(', ')}` : null;
}

/** A line of splitting must end, or its fight would not. An elite's offspring are not elite. */
function checkSplits(file: SpeciesFile, kind: string, bestiary: ReadonlyMap<string, Species>): void {
  const names = [...bestiary.keys()];
  const { traits, elite } = bestiary.get(kind) as Species;
  const path = ['traits', 'splits', 'into'];
  const trail = [kind];
  for (let into = traits.splits?.into; into; into = bestiary.get(into)?.traits.splits?.into) {
    refuse(file, path, faultOfLink(into, trail, names, 'split into'));
    trail.push(into);
  }
  if (elite?.traits.splits) refuse(file, ['elite', ...path], faultOfLink(elite.traits.splits.into, [], names, ''));
}

function fillIn({ path, bytes, outline }: SpeciesFile, base: Resolved | undefined): Resolved {
  const { extends: _, elite, ...own } = outline;
  const fields = overlay(base?.fields ?? {}, own);
  // Nulls in an elite block are kept until it is laid over the species, which is where they remove something.
  const eliteFields = elite === null ? {} : merge(base?.eliteFields ?? {}, elite ?? {}, 'keep');
  const species: Species = parseFile(
    bytes,
    path,
    z.preprocess(() => fields, speciesSchema),
  );
  if (!species.boss && species.temper !== 'inert') {
    const schema = z.preprocess(() => ({ elite: overlay(fields, eliteFields) }), z.object({ elite: speciesSchema }));
    species.elite = enlarge(parseFile(bytes, path, schema).elite);
  }
  return { fields, eliteFields, species };
}

/** Lays a variant's fields over its base's. Its `moreAttacks` come before the others. */
function overlay(base: Fields, { moreAttacks, ...changes }: Fields): Fields {
  const fields = merge(base, changes, 'remove');
  const attacks = fields.attacks ?? [];
  if (Array.isArray(moreAttacks) && Array.isArray(attacks)) fields.attacks = [...moreAttacks, ...attacks];
  return fields;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Objects are merged field by field, and anything else replaces. */
function merge(base: Fields, changes: Fields, nulls: 'keep' | 'remove'): Fields {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(changes)) {
    const before = merged.get(key);
    if (value === null && nulls === 'remove') merged.delete(key);
    else merged.set(key, isFields(value) ? merge(isFields(before) ? before : {}, value, nulls) : value);
  }
  return Object.fromEntries(merged);
}

function enlarge(species: Species): Species {
  return {
    ...species,
    scale: species.scale * ELITE.size,
    radiusMetres: Math.min(species.radiusMetres * ELITE.size, MAX_RADIUS_METRES),
    heightMetres: species.heightMetres * ELITE.size,
    poise: species.poise * ELITE.poise,
    weight: species.weight * ELITE.weight,
    attacks: species.attacks.map(lengthen),
  };
}

/** A larger body has a longer arm. */
function lengthen(attack: Attack): Attack {
  const { rangeMetres, moves } = attack;
  const isAtArmsLength = moves[0].strike && !moves[0].leap && !moves[0].dashes;
  const longer = (move: Move): Move =>
    move.strike ? { ...move, strike: { ...move.strike, rangeMetres: move.strike.rangeMetres * ELITE.size } } : move;
  return {
    ...attack,
    rangeMetres: [rangeMetres[0], rangeMetres[1] * (isAtArmsLength ? ELITE.size : 1)],
    moves: moves.map(longer),
  };
}
