/** A seeded stream of random numbers, as plain data. */
export interface Random {
  state: number;
}

/** Streams with different names are independent, so drawing from one never shifts another. */
export function createRandom(seed: number, name = ''): Random {
  let state = seed | 0;
  for (let i = 0; i < name.length; i++) state = Math.imul(state ^ name.charCodeAt(i), 0x01000193);
  return { state };
}

/** From 0 up to, but not including, 1: a Weyl sequence through an integer hash. */
export function nextRandom(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 0x1_0000_0000;
}

export function randomBetween(random: Random, min: number, max: number): number {
  return min + (max - min) * nextRandom(random);
}

/** A whole number from `min` to `max`, both included. */
export function randomInteger(random: Random, min: number, max: number): number {
  return min + Math.floor((max - min + 1) * nextRandom(random));
}

/** One of a list that is not empty. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInteger(random, 0, items.length - 1)];
}
