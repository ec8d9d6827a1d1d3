import { afterEach, expect, test, vi } from 'vitest';
import { ENGLISH, gather, language, languageEvents, speak } from '../../../src/content/strings.ts';
import { firstSpoken, setLanguage } from '../../../src/ui/language/index.ts';
import { KOREAN } from '../../../src/ui/language/language-ko.ts';
import { phraseBook } from '../../../src/ui/language/phrases.ts';
import { nameOf, text, textOr, translated } from '../../../src/ui/text.ts';

afterEach(() => {
  speak(ENGLISH);
  vi.unstubAllGlobals();
});

test.each([
  [['ko-KR', 'en-US'], 'ko'],
  [['en-GB', 'ko'], 'en'],
  [['ja', 'KO', 'en'], 'ko'],
  [['auto', 'ko-KP'], 'ko'],
  [['kok-IN', 'constructor'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, code) => expect(firstSpoken(tags)).toBe(code));

test('particles agree with what is filled in', () => {
  speak(KOREAN);
  expect(text('trade.buy.done', { name: nameOf('item', 'apple') })).toBe('사과를 샀습니다');
  expect(text('trade.buy.done', { name: nameOf('item', 'potion') })).toBe('물약을 샀습니다');
});

test('what is not translated is in English', () => {
  speak({ ...KOREAN, strings: gather({}) });
  expect(text('map.camps', { count: 3 })).toBe('3 camps');
  expect(nameOf('species', 'moon-moth')).toBe('Moon moth');
  expect(textOr('constructor', 'none')).toBe('none');
  expect(translated('A sign of my own')).toBe('A sign of my own');
});

test('a phrase is found whole or by its shape, and its parts are translated too', () => {
  const translate = phraseBook({ 'Not {when} (yet).': '{when} 안 됩니다', 'in battle': '전투 중에는' });
  expect(translate('Not in battle (yet).')).toBe('전투 중에는 안 됩니다');
  expect(translate('Not $& {when} (yet).')).toBe('$& {when} 안 됩니다');
  expect(translate('Not in battle yet!')).toBe('Not in battle yet!');
  expect(translate('toString')).toBe('toString');
});

test('of two quick choices the later holds, though the earlier arrives last', async () => {
  const page = { documentElement: { lang: '' } };
  vi.stubGlobal('document', page);
  const heard = vi.fn();
  const stop = languageEvents.onAny(heard);
  await Promise.all([setLanguage('ko'), setLanguage('en')]);
  stop();
  expect([language().code, page.documentElement.lang]).toEqual(['en', 'en']);
  expect(heard).not.toHaveBeenCalled();
});
