import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areKeyChanges, CONTROLS, controlOf, keymapOf, rebind, unbind } from '../../src/input/keymap.ts';

const DEFAULT_CODES = Object.values(keymapOf({})).flat();
const RESERVED = ['Escape', 'Backquote', 'ControlLeft', 'MetaLeft', 'AltRight', 'F5', 'CapsLock', 'Backspace', ''];

test('no default key is bound twice, and none is Ctrl, Cmd or Alt', () => {
  expect(new Set(DEFAULT_CODES).size).toBe(DEFAULT_CODES.length);
  expect(DEFAULT_CODES.filter((code) => /Control|Meta|Alt/.test(code))).toEqual([]);
  expect(areKeyChanges({})).toBe(true);
});

test('a key that is taken changes places, and changing back leaves nothing to store', () => {
  const swapped = rebind({}, 'jump', 0, 'KeyJ');
  expect(swapped).toEqual({ outcome: 'swapped', other: 'attack', changes: { jump: ['KeyJ'], attack: ['Space'] } });
  expect(rebind(swapped.changes, 'jump', 0, 'Space').changes).toEqual({});
});

test("a second key may be another control's spare, but never its last", () => {
  expect(rebind({}, 'jump', 1, 'KeyK').changes).toEqual({ jump: ['Space', 'KeyK'], skill: ['KeyE'] });
  expect(rebind({}, 'jump', 1, 'KeyJ')).toEqual({ outcome: 'needed', other: 'attack' });
  expect(unbind({}, 'jump', 0)).toEqual({});
});

test("a control's own two keys change places, and both Shifts are one key", () => {
  expect(rebind({}, 'blink', 1, 'ShiftRight').changes).toEqual({ blink: ['KeyL', 'ShiftLeft'] });
  expect(controlOf(keymapOf({}), 'ShiftRight')).toBe('blink');
});

test.each(RESERVED)('"%s" cannot be bound', (code) => {
  expect(rebind({}, 'jump', 0, code)).toEqual({ outcome: 'reserved' });
  expect(areKeyChanges({ jump: [code] })).toBe(false);
});

test('whatever is rebound or removed, every control keeps a key and no key has two jobs', () => {
  const code = fc.constantFrom(...DEFAULT_CODES, ...RESERVED, 'Tab', 'Enter', 'KeyO', 'ShiftRight', null);
  const edit = fc.tuple(fc.constantFrom(...CONTROLS), fc.nat(1), code);
  const property = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
    let changes = {};
    for (const [control, place, key] of edits) {
      const result = key === null ? { changes: unbind(changes, control, place) } : rebind(changes, control, place, key);
      changes = result.changes ?? changes;
      if (key && result.changes) expect(controlOf(keymapOf(changes), key)).toBe(control);
    }
    const lists = Object.values(keymapOf(changes));
    expect(lists.every(({ length }) => length === 1 || length === 2)).toBe(true);
    expect(new Set(lists.flat()).size).toBe(lists.flat().length);
    expect(areKeyChanges(JSON.parse(JSON.stringify(changes)))).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test.each(
  [null, [], 'KeyW', { jump: [] }, { jump: 'KeyO' }, { jump: [['KeyO']] }, { jump: ['KeyW'] }, { fly: ['KeyO'] }].map(
    (each) => [each],
  ),
)('stored bindings of %j are refused', (stored) => expect(areKeyChanges(stored)).toBe(false));
