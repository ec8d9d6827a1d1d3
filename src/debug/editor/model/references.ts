import { SIGNAL_LISTS } from '../../../content/check/wiring.ts';
import { remember } from '../../../core/memo.ts';
import { type JsonObject, listAt, type Path, valueAt } from '../document/json.ts';
import type { Noun } from './lists.ts';
import { canSend, type Thing, thingsIn } from './things.ts';

export type SignalList = (typeof SIGNAL_LISTS)[number];

/** Nodes have ids of their own, apart from those of what can come on. */
export type Space = 'switch' | 'node';

/** A field that holds another thing's id. */
export interface Reference {
  path: Path;
  id: string;
  space: Space;
  /** The thing whose field it is. The level's `shrine` is none. */
  holder?: Thing;
}

const FIELDS: [Noun, Space, readonly string[]][] = [
  ['prop', 'switch', ['when']],
  ['object', 'switch', ['when']],
  ['pool', 'switch', ['when']],
  ['wire', 'switch', ['when']],
  ['signal', 'switch', SIGNAL_LISTS],
  ['spline', 'node', ['from', 'to']],
  ['villager', 'node', ['haunts']],
];
const SHRINE_FIELDS = [['altar'], ['checkpoints'], ['trial', 'seal'], ['trial', 'prize']];

const found = new WeakMap<JsonObject, Reference[]>();

export function referencesOf(level: JsonObject): Reference[] {
  const at = (path: Path, space: Space, holder?: Thing): Reference[] => {
    const id = valueAt(level, path);
    if (typeof id === 'string') return [{ path, id, space, holder }];
    return listAt(level, path).flatMap((_, index) => at([...path, index], space, holder));
  };
  return remember(found, level, () => [
    ...FIELDS.flatMap(([noun, space, fields]) =>
      thingsIn(level, noun)
        .filter(({ value }) => fields.some((field) => field in value))
        .flatMap((thing) => fields.flatMap((field) => at([...thing.path, field], space, thing))),
    ),
    ...SHRINE_FIELDS.flatMap((path) => at(['shrine', ...path], 'switch')),
  ]);
}

export function spaceOf(thing: Thing): Space | null {
  return thing.noun === 'node' ? 'node' : canSend(thing) ? 'switch' : null;
}

export function referencesTo(level: JsonObject, thing: Thing): Reference[] {
  return referencesOf(level).filter(({ id, space }) => id === thing.value.id && space === spaceOf(thing));
}
