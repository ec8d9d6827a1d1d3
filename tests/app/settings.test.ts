import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings, SettingsStore } from '../../src/app/settings.ts';
import { textOr } from '../../src/ui/text.ts';

const defaults = defaultSettings({ phone: false, prefersLessMotion: false });

function memory(stored = null) {
  const storage = { getItem: () => stored, setItem: (_key, value) => (stored = value) };
  return () => storage;
}

test('phones start on medium, with a frame cap', () => {
  expect(defaultSettings({ phone: true, prefersLessMotion: false })).toMatchObject({ quality: 'medium', frameCap: 60 });
});

test('a change lasts to the next visit, and an override from the address does not', () => {
  const storage = memory();
  const first = new SettingsStore(defaults, { quality: 'low' }, storage);
  first.change('buttonSide', 'left');
  expect(first.values).toMatchObject({ quality: 'low', buttonSide: 'left' });
  expect(new SettingsStore(defaults, {}, storage).values).toEqual({ ...defaults, buttonSide: 'left' });
});

test('with storage blocked, settings still change, and it says that they were not stored', () => {
  const store = new SettingsStore(defaults, {}, () => {
    throw new Error('SecurityError');
  });
  store.change('sensitivity', 2);
  expect(store.values.sensitivity).toBe(2);
  expect(store.storageRefused).toBe(true);
});

test('a stored value that is out of range falls back alone', () => {
  const stored = JSON.stringify({ quality: 'ultra', sensitivity: 1e9, frameCap: 30, constructor: 1 });
  expect(new SettingsStore(defaults, {}, memory(stored)).values).toEqual({ ...defaults, frameCap: 30 });
});

test('stored rubbish gives the defaults', () => {
  const property = fc.property(fc.oneof(fc.string(), fc.json()), (stored) => {
    expect(new SettingsStore(defaults, {}, memory(stored)).values).toEqual(defaults);
  });
  fc.assert(property, { seed: 1 });
});

test('key bindings are remembered, and ones that would lock the player out fall back alone', () => {
  const storage = memory();
  new SettingsStore(defaults, {}, storage).change('keys', { jump: ['KeyO'] });
  expect(new SettingsStore(defaults, {}, storage).values.keys).toEqual({ jump: ['KeyO'] });
  const stored = JSON.stringify({ keys: { jump: ['Escape'] }, haptics: false });
  expect(new SettingsStore(defaults, {}, memory(stored)).values).toEqual({ ...defaults, haptics: false });
});

test('an invalid change is refused by name', () => {
  expect(() => new SettingsStore(defaults, {}, memory()).change('frameCap', 45)).toThrow(/45.*frameCap/);
});

test('every setting, and every choice that is a word, has its text', () => {
  for (const [name, field] of Object.entries(new SettingsStore(defaults, {}, memory()).fields)) {
    if (field.kind === 'keys') continue;
    const words = (field.options ?? []).filter((option) => typeof option === 'string');
    for (const key of [name, ...words.map((word) => `${name}.${word}`)]) {
      expect(textOr(`settings.${key}`, ''), key).not.toBe('');
    }
  }
});

test('settings stored before there were volumes still load, and a volume is remembered', () => {
  const storage = memory(JSON.stringify({ quality: 'low' }));
  new SettingsStore(defaults, {}, storage).change('musicVolume', 0);
  expect(new SettingsStore(defaults, {}, storage).values).toEqual({ ...defaults, quality: 'low', musicVolume: 0 });
});
