import { isObject, isSame, type Json, type JsonObject, succeed } from './json.ts';

type Version = Json | undefined;

/**
 * Makes the changes from `base` to `mine` again in `theirs`, which is another's edit of `base`. Where both changed one
 * field, mine stands. What I left alone is `theirs` itself, so it keeps its text.
 */
export function merge(base: Version, mine: Version, theirs: Version): Version {
  if (isSame(base, mine) || isSame(mine, theirs)) return theirs;
  if (isObject(mine) && isObject(theirs)) return mergeObjects(isObject(base) ? base : {}, mine, theirs);
  if (isThings(mine) && isThings(theirs)) return mergeThings(isThings(base) ? base : [], mine, theirs);
  return mine;
}

function isThings(value: Version): value is JsonObject[] {
  return Array.isArray(value) && value.every(isObject);
}

function mergeObjects(base: JsonObject, mine: JsonObject, theirs: JsonObject): JsonObject {
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => [key, merge(base[key], mine[key], theirs[key])]);
  return succeed(theirs, Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
}

/** Things by their ids. One without is known by all that it says, and by how many like it came before. */
function byIdentity(things: JsonObject[]): Map<string, JsonObject> {
  const found = new Map<string, JsonObject>();
  for (const thing of things) {
    let identity = typeof thing.id === 'string' ? thing.id : JSON.stringify(thing);
    while (found.has(identity)) identity += '+';
    found.set(identity, thing);
  }
  return found;
}

function mergeThings(...lists: [JsonObject[], JsonObject[], JsonObject[]]): Json[] {
  const [base, mine, theirs] = lists.map(byIdentity);
  // Order counts among landforms and signals, so what only they have goes after whatever it follows in their list.
  const order = [...mine.keys()];
  let last: string | undefined;
  for (const identity of theirs.keys()) {
    if (!mine.has(identity)) order.splice(last === undefined ? 0 : order.indexOf(last) + 1, 0, identity);
    last = identity;
  }
  const merged = order.map((identity) => merge(base.get(identity), mine.get(identity), theirs.get(identity)));
  return succeed(
    lists[2],
    merged.filter((thing) => thing !== undefined),
  );
}
