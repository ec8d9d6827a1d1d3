/** As a string writes each particle, with its forms after a consonant and after a vowel. */
const PARTICLES: Record<string, readonly [string, string]> = {
  '이(가)': ['이', '가'],
  '을(를)': ['을', '를'],
  '은(는)': ['은', '는'],
  '과(와)': ['과', '와'],
  '(으)로': ['으로', '로'],
};
const WRITTEN = Object.keys(PARTICLES).join('|').replace(/[()]/g, '\\$&');
/** The last thing that is read aloud, any closing marks, and the particle. */
const AFTER_A_WORD = new RegExp(`([가-힣\\d%])(["'’”」』)\\]]*)(${WRITTEN})`, 'g');

const FIRST_SYLLABLE = '가'.charCodeAt(0);
/** Unicode lists each syllable with no final consonant, then with each of 27. */
const FINALS = 28;
const NO_FINAL = 0;
const RIEUL = 8;
/** How each digit is read. Tens, hundreds and thousands end in a consonant, as nought does. */
const DIGITS = '영일이삼사오육칠팔구';

function finalOf(last: string): number {
  const syllable = last === '%' ? '트' : (DIGITS[Number(last)] ?? last);
  return (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
}

/**
 * Picks the form of each particle that suits the word before it: `검을(를)` becomes `검을`.
 * After a word that is not Korean both forms stay, as is the custom.
 */
export function agreeParticles(words: string): string {
  return words.replace(AFTER_A_WORD, (_, last: string, marks: string, written: string) => {
    const final = finalOf(last);
    const isOpen = final === NO_FINAL || (final === RIEUL && written === '(으)로');
    return `${last}${marks}${PARTICLES[written][isOpen ? 1 : 0]}`;
  });
}
