import type { Vec3 } from './vector.ts';

// A fraction that is passed to or from a function is put on the heap, unless the engine has inlined the call.
// So is every fraction in code that it has not optimised. These keep hot loops clear of both.

/** Whether two points are less than so far apart, seen from above. */
export function isWithin(a: Vec3, b: Vec3, metres: number): boolean {
  const x = a.x - b.x;
  const z = a.z - b.z;
  return Math.sqrt(x * x + z * z) < metres;
}

/**
 * Readies a record's numbers, or those named, to hold fractions, and changes no value. The first fraction in a field
 * that has held only whole numbers makes the engine drop all optimised code that has touched such a record.
 */
export function fractional<Data extends object>(data: Data, ...names: (keyof Data)[]): Data {
  const fields = data as Record<PropertyKey, unknown>;
  for (const name of names.length > 0 ? names : Object.keys(data)) {
    const value = fields[name];
    if (typeof value !== 'number') continue;
    fields[name] = 0.5;
    fields[name] = value;
  }
  return data;
}
