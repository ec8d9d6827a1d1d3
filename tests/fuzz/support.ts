import fc from 'fast-check';
import { expect } from 'vitest';
import { Button } from '../../src/sim/intent.ts';
import { run } from '../support/game.ts';

const NUMBERS = [0, -1, 0.5, 1e-9, 2, 99, 3999, -3999, 216_000, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308];
const WORDS = ['', 'x', 'constructor', 'toString', '__proto__', 'a/b', '<b>', '\u0000', 'é'.repeat(5000)];
const STRANGERS = [null, true, false, 1, 'x', [], {}, [[]], [null], { x: {} }];
const BYTES = [...Buffer.from('"{}[],:-0e9. \\\n/'), 0, 0x0b, 0xc3, 0xef, 0xff];

/** `FUZZ_SEED=7 FUZZ_TIMES=20 npx vitest run tests/fuzz` tries other cases, and more of them. */
export function fuzz(runs, arbitrary, check) {
  const { FUZZ_SEED = 1, FUZZ_TIMES = 1 } = process.env;
  const options = { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ_TIMES), endOnFailure: true };
  return fc.assert(fc.asyncProperty(arbitrary, check), options);
}

const anyIndex = fc.noBias(fc.nat());
const pick = (list, index) => list[index % list.length];

/** A file with a few bytes changed, dropped or added, or cut short. */
export function damagedBytes(text) {
  const source = [...Buffer.from(text)];
  const splice = fc.tuple(
    anyIndex,
    fc.constantFrom(0, 1, 1, 1, 3, 40, Infinity),
    fc.array(fc.constantFrom(...BYTES), { maxLength: 2 }),
  );
  return fc.array(splice, { minLength: 1, maxLength: 3 }).map((splices) => {
    const bytes = [...source];
    for (const [at, length, added] of splices) bytes.splice(at % source.length, length, ...added);
    return Buffer.from(bytes);
  });
}

function fieldsOf(holder, path = '') {
  return Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value, path: `${path}.${key}` },
    ...(typeof value === 'object' && value !== null ? fieldsOf(value, `${path}.${key}`) : []),
  ]);
}

/** Most changes keep a field's type, so that many files get past the schema to the rules behind it. */
function change({ holder, key, value }, fields, [, how, which]) {
  const alike = fields.filter((other) => typeof other.value === typeof value).map((other) => other.value);
  if (how === 'drop') Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key];
  else if (how === 'repeat')
    holder[Array.isArray(holder) ? holder.length : pick(WORDS.slice(0, 4), which)] = structuredClone(value);
  else if (how === 'stranger') holder[key] = structuredClone(pick(STRANGERS, which));
  else if (how === 'borrow' || typeof value === 'object') holder[key] = structuredClone(pick(alike, which));
  else holder[key] = typeof value === 'boolean' ? !value : pick(typeof value === 'number' ? NUMBERS : WORDS, which);
  return `${how} ${JSON.stringify(holder[key])?.slice(0, 80)}`;
}

/** Data with a field or two dropped, repeated, or given another value. A failure prints the changes, not the data. */
export function mutated(source) {
  const how = fc.constantFrom('drop', 'repeat', 'stranger', 'borrow', 'borrow', 'extreme', 'extreme', 'extreme');
  return fc.array(fc.tuple(anyIndex, fc.noBias(how), anyIndex), { minLength: 1, maxLength: 2 }).map((changes) => {
    const data = structuredClone(source);
    const log = changes.map((each) => {
      const fields = fieldsOf(data);
      const field = pick(fields, each[0]);
      return field && `${field.path}: ${change(field, fields, each)}`;
    });
    return { data, [fc.toStringMethod]: () => log.join('; ') };
  });
}

/** What `read` gives, or `null` if it refuses in words. A slip in the code throws a TypeError or the like, which fails the test. */
export async function unlessRefused(read, isClear) {
  try {
    return await read();
  } catch (error) {
    if (!isClear(error) || /undefined|NaN|\[object |Cannot read|is not a function/.test(error.message)) throw error;
    return null;
  }
}

/** Runs, jumps and fights for a while, after which everyone must still be somewhere. */
export function expectPlayable(game) {
  run(game, 30, { moveZ: 1, pressed: Button.jump });
  run(game, 40, { moveX: -1, pressed: Button.attack });
  for (const { position } of [...game.state.characters, ...game.state.monsters, ...game.state.village.people])
    expect(Number.isFinite(position.x + position.y + position.z)).toBe(true);
}
