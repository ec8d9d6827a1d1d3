import type { Path } from '../problems.ts';
import { type Fields, isFields } from './salvage.ts';

/** One of the files that a species is put together from. */
export interface Ancestor {
  file: string;
  fields: Fields;
}

interface Layer extends Ancestor {
  /** Where in its file the layer is. */
  prefix: Path;
}

/**
 * Where a field of a finished species was written: in its own file or an ancestor's, and in an elite block or not.
 * A fault is then reported once, however many variants inherit it. A missing field goes to the file that came nearest.
 */
export function originIn(lineage: readonly Ancestor[], fullPath: Path): [file: string, path: Path] {
  const isElite = fullPath[0] === 'elite' && fullPath.length > 1;
  const layers: Layer[] = [
    ...(isElite ? eliteLayers(lineage) : []),
    ...lineage.map((each) => ({ ...each, prefix: [] })),
  ];
  let path = isElite ? fullPath.slice(1) : fullPath;
  let best: { depth: number; origin: [string, Path] } = { depth: -1, origin: [lineage[0].file, fullPath] };
  for (const { file, fields, prefix } of layers) {
    const [key, index, ...rest] = path;
    if (key === 'attacks' && typeof index === 'number' && Array.isArray(fields.moreAttacks)) {
      if (index < fields.moreAttacks.length) return [file, [...prefix, 'moreAttacks', index, ...rest]];
      path = [key, index - fields.moreAttacks.length, ...rest];
    }
    const { depth, isFinal } = trace(fields, path);
    if (isFinal) return [file, [...prefix, ...path]];
    if (depth >= best.depth) best = { depth, origin: [file, [...prefix, ...path]] };
  }
  return best.origin;
}

function eliteLayers(lineage: readonly Ancestor[]): Layer[] {
  const end = lineage.findIndex(({ fields }) => fields.elite === null);
  return lineage
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ file, fields: { elite } }) => (isFields(elite) ? { file, fields: elite, prefix: ['elite'] } : []));
}

/** How much of a path some fields hold, and whether they settle it: only objects are merged with an ancestor's. */
function trace(fields: Fields, path: Path): { depth: number; isFinal: boolean } {
  let value: unknown = fields;
  for (const [depth, key] of path.entries()) {
    if (!isFields(value)) return { depth, isFinal: true };
    if (!Object.hasOwn(value, key)) return { depth, isFinal: false };
    value = value[key as string];
  }
  return { depth: path.length, isFinal: true };
}
