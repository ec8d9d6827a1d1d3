import { z } from 'zod';
import { MAX_RADIUS_METRES } from '../body.ts';
import { name } from '../fields.ts';
import type { Move } from '../moves.ts';
import type { Path } from '../problems.ts';
import { type Attack, type Species, speciesSchema } from '../species.ts';
import { nearest, noSuch } from '../unknown.ts';
import { type DataFiles, dataFile } from './data-files.ts';
import type { Findings } from './findings.ts';
import { type Ancestor, originIn } from './lineage.ts';
import { type Fields, isFields } from './salvage.ts';

/** How every elite differs from its species, before its own `elite` block. */
const ELITE = { size: 1.3, poise: 2, weight: 1.6 };

const attackList = z.array(z.unknown()).optional();
/** The fields that say how a file is put together. The rest are checked once it has been. */
export const outlineSchema = z.looseObject({
  /** Another species, whose fields this one has unless it gives its own. `null` removes one. */
  extends: name.optional(),
  /** Tried before the `attacks` that it has from the species that it extends. */
  moreAttacks: attackList,
  /** The fields in which its elite differs, beyond being larger and steadier. */
  elite: z.looseObject({ moreAttacks: attackList }).nullish(),
});

const fileOf = (kind: string): string => dataFile(`species/${kind}`);

/** Reads every file in `assets/data/species/`, each with all that it extends, and with its elite. */
export function readBestiary(files: DataFiles): Map<string, Species> {
  const { findings } = files;
  const written = new Map(files.namesIn('species').map((kind) => [kind, open(files, kind)]));
  const lineages = [...written.keys()].map((kind): [string, Ancestor[]] => [kind, lineageOf(kind, written, findings)]);
  const bestiary = new Map(lineages.map(([kind, lineage]) => [kind, fillIn(lineage, findings)]));
  for (const kind of bestiary.keys()) checkSplits(kind, bestiary, findings);
  return bestiary;
}

function open(files: DataFiles, kind: string): Fields {
  const data = files.open(`species/${kind}`);
  files.findings.read(fileOf(kind), outlineSchema, data);
  if (!isFields(data)) return {};
  // Read as an unknown field, a misspelt "extends" would bring a complaint for each field that it was to supply.
  const meant = 'extends' in data ? undefined : Object.keys(data).find((key) => nearest(key, ['extends']));
  if (meant === undefined) return data;
  const message = noSuch('field', meant, ['extends']);
  files.findings.add(fileOf(kind), { path: [meant], message, isOfKey: true });
  const { [meant]: base, ...fields } = data;
  return { ...fields, extends: base };
}

/** A species' own file, then the one that it extends, and so on. Where the line breaks, what is missing cannot be told. */
function lineageOf(kind: string, written: ReadonlyMap<string, Fields>, findings: Findings): Ancestor[] {
  const kinds = [kind];
  let isWhole = true;
  for (
    let base = written.get(kind)?.extends;
    base !== undefined;
    base = written.get(kinds[kinds.length - 1])?.extends
  ) {
    const given = typeof base === 'string' ? base : '';
    const fault = faultOfLink(given, kinds, written, 'extend');
    // Any other link that is faulty is reported for the species that it starts from.
    if (fault && (kinds.length === 1 || given === kind))
      findings.add(fileOf(kind), { path: ['extends'], message: fault });
    const others = [...written.keys()].filter((each) => !kinds.includes(each));
    const next = written.has(given) ? given : nearest(given, others);
    if (next === undefined || kinds.includes(next)) {
      isWhole = false;
      break;
    }
    kinds.push(next);
  }
  if (!isWhole || kinds.some((each) => !findings.isLegible(fileOf(each)))) findings.spoil(fileOf(kind), []);
  return kinds.map((each) => ({ file: fileOf(each), fields: written.get(each) as Fields }));
}

function faultOfLink(kind: string, trail: string[], all: ReadonlyMap<string, unknown>, verb: string): string | null {
  if (!all.has(kind)) return noSuch('species', kind, all.keys());
  return trail.includes(kind) ? `Species cannot ${verb} one another in a circle: ${[...trail, kind].join(', ')}` : null;
}

/** A line of splitting must end, or its fight would not. An elite's offspring are not elite. */
function checkSplits(kind: string, bestiary: ReadonlyMap<string, Species>, findings: Findings): void {
  const { traits, elite } = bestiary.get(kind) as Species;
  const path = ['traits', 'splits', 'into'];
  const complain = (at: Path, message: string | null): void => {
    if (message) findings.add(fileOf(kind), { path: at, message });
  };
  const trail = [kind];
  for (let into = traits.splits?.into; into; into = bestiary.get(into)?.traits.splits?.into) {
    if (trail.length === 1 || into === kind) complain(path, faultOfLink(into, trail, bestiary, 'split into'));
    if (trail.includes(into)) break;
    trail.push(into);
  }
  if (elite?.traits.splits) complain(['elite', ...path], faultOfLink(elite.traits.splits.into, [], bestiary, ''));
}

function fillIn(lineage: Ancestor[], findings: Findings): Species {
  const [{ file }] = lineage;
  let fields: Fields = {};
  let eliteFields: Fields = {};
  for (const ancestor of [...lineage].reverse()) {
    const { extends: _, elite, ...own } = ancestor.fields;
    fields = overlay(fields, own);
    // Nulls in an elite block are kept until it is laid over the species, which is where they remove something.
    eliteFields = elite === null ? {} : merge(eliteFields, isFields(elite) ? elite : {}, 'keep');
  }
  findings.setOrigin(file, (path) => originIn(lineage, path));
  const species: Species = findings.read(file, speciesSchema, fields);
  if (species.boss || species.temper === 'inert') return species;
  const { elite } = findings.read(file, z.object({ elite: speciesSchema }), { elite: overlay(fields, eliteFields) });
  return { ...species, elite: enlarge(elite) };
}

/** Lays a variant's fields over its base's. Its `moreAttacks` come before the others. */
function overlay(base: Fields, { moreAttacks, ...changes }: Fields): Fields {
  const fields = merge(base, changes, 'remove');
  const attacks = fields.attacks ?? [];
  if (Array.isArray(moreAttacks) && Array.isArray(attacks)) fields.attacks = [...moreAttacks, ...attacks];
  return fields;
}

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
