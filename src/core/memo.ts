/** Works a value out once for each object, which must not change afterwards. */
export function remember<Key extends object, Value>(
  memory: WeakMap<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  if (!memory.has(key)) memory.set(key, make(key));
  return memory.get(key) as Value;
}

/** A function that remembers its value for each object. */
export function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => remember(known, key, make);
}
