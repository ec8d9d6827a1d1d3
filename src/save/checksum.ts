// Saves of every released version carry this sum, so what it gives for a value must never change.

const bits = new Float64Array(1);
const words = new Uint32Array(bits.buffer);
const NONE: readonly string[] = [];
const SEEDS = { number: 1, string: 2, array: 3, object: 4, true: 5, false: 6, null: 7 };

function fold(sum: number, word: number): number {
  const mixed = Math.imul(sum ^ word, 0x2c1b3c6d) + 0x297a2d39;
  return mixed ^ (mixed >>> 15);
}

/** A 32-bit sum of JSON data. Spacing and the order of keys do not change it. `skipped` keys are left out, at any depth. */
export function checksumOf(value: unknown, skipped = NONE): number {
  if (typeof value === 'number') {
    // JSON has no negative zero.
    bits[0] = value + 0;
    return fold(fold(SEEDS.number, words[0]), words[1]);
  }
  if (typeof value === 'string') {
    let sum = SEEDS.string;
    for (let i = 0; i < value.length; i++) sum = fold(sum, value.charCodeAt(i));
    return sum;
  }
  if (Array.isArray(value)) {
    let sum = SEEDS.array;
    for (let i = 0; i < value.length; i++) sum = fold(sum, checksumOf(value[i], skipped));
    return sum;
  }
  if (typeof value !== 'object' || value === null) return value === null ? SEEDS.null : SEEDS[value ? 'true' : 'false'];
  let sum = SEEDS.object;
  for (const key in value) {
    const field = value[key as keyof object];
    if (field !== undefined && !skipped.includes(key))
      sum = (sum + fold(fold(0, checksumOf(key)), checksumOf(field, skipped))) | 0;
  }
  return sum;
}
