import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agreeParticles } from '../../../src/ui/language/particles.ts';

test.each([
  ['검을(를) 샀습니다', '검을 샀습니다'],
  ['사과을(를) 샀습니다', '사과를 샀습니다'],
  ['탬신이(가), 네리스이(가)', '탬신이, 네리스가'],
  ['꿀은(는), 구리은(는)', '꿀은, 구리는'],
  ['펜과(와), 모드과(와)', '펜과, 모드와'],
  ['바람(으)로, 번개(으)로, 불(으)로', '바람으로, 번개로, 불로'],
  ['‘허약’이(가), ‘순풍’(으)로', '‘허약’이, ‘순풍’으로'],
  ['1이(가) 2이(가) 3이(가) 4이(가) 5이(가) 6이(가)', '1이 2가 3이 4가 5가 6이'],
  ['검 +7(으)로, +10(으)로, 5%을(를)', '검 +7로, +10으로, 5%를'],
  ['Moon sabre을(를)', 'Moon sabre을(를)'],
])('%s becomes %s', (written, spoken) => expect(agreeParticles(written)).toBe(spoken));

test('a particle follows the last letter of any syllable, as Unicode takes it apart', () => {
  const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(syllable, (last) => {
      const final = last.normalize('NFD')[2];
      expect(agreeParticles(`${last}을(를)`)).toBe(last + (final ? '을' : '를'));
      expect(agreeParticles(`${last}(으)로`)).toBe(last + (final && final !== '\u11af' ? '으로' : '로'));
    }),
    { seed: 1, numRuns: 500 },
  );
});
