import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseOptions } from '../../src/app/options.ts';
import { ContentError } from '../../src/content/problems.ts';

const parse = (search) => parseOptions(search, ['arena', 'island']);

test('a bare address opens the title', () => {
  expect(parse('')).toEqual({ level: null, seed: null, quality: null, debug: 'off', manual: false });
});

test('every option is read, and other names are left alone', () => {
  expect(parse('?level=arena&seed=0&quality=low&debug=console&manual&utm_source=x')).toEqual({
    level: 'arena',
    seed: 0,
    quality: 'low',
    debug: 'console',
    manual: true,
  });
  expect(parse('?debug').debug).toBe('inspector');
});

test.each([
  ['?level=moon', /"moon".*\?level.*arena, island/],
  ['?level=', /arena, island/],
  ['?quality=ultra', /"ultra".*low, medium, high/],
  ['?debug=yes', /"yes".*no value, console/],
  ['?manual=false', /"false".*no value/],
  ['?seed=1.5', /"1.5".*whole numbers/],
  ['?seed=-1', /whole numbers/],
  ['?seed=4294967296', /to 4294967295/],
  ['?seed=', /whole numbers/],
  ['?level={valid}', /"\{valid\}"/],
])('%s is refused with the valid values', (search, message) => {
  expect(() => parse(search)).toThrow(message);
});

test('all mistakes are reported at once', () => {
  expect(() => parse('?level=moon&quality=ultra')).toThrow(/moon[\s\S]*ultra/);
});

test('any address gives valid options or a readable refusal', () => {
  const name = fc.constantFrom('level', 'seed', 'quality', 'debug', 'manual');
  const value = fc.oneof(fc.string(), fc.nat().map(String), fc.constantFrom('', 'arena', 'low', 'console'));
  const property = fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
    try {
      const { level, seed } = parse(`?${new URLSearchParams(pairs)}`);
      return [null, 'arena', 'island'].includes(level) && Number.isInteger(seed ?? 0);
    } catch (error) {
      return error instanceof ContentError && error.message.includes('Valid values');
    }
  });
  fc.assert(property, { seed: 1 });
});
