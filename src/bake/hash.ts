const WORD_BYTES = 4;
const HASH_DIGITS = 12;

const scratch = new Float64Array(1);
const scratchWords = new Int32Array(scratch.buffer);

/**
 * Tells one input from another in 64 bits. It is not Web Crypto's, because that is slow to call for each of a thousand
 * tiles and absent on a phone that reaches the server without https.
 */
export class Hasher {
  low = 0x243f6a88;
  high = 0x13198a2e;

  word(word: number): this {
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    const high = Math.imul(this.high + (low ^ (low >>> 15)), 0xc2b2ae35);
    this.low = high ^ (high >>> 13);
    this.high = (low << 11) | (low >>> 21);
    return this;
  }

  words(words: Int32Array, start = 0, end = words.length): this {
    for (let i = start; i < end; i++) this.word(words[i]);
    return this.word(end - start);
  }

  numbers(numbers: readonly number[]): this {
    for (const number of numbers) {
      scratch[0] = number;
      this.word(scratchWords[0]).word(scratchWords[1]);
    }
    return this.word(numbers.length);
  }

  add(part: string | Uint8Array): this {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    this.words(wordsOf(bytes));
    for (let i = bytes.length - (bytes.length % WORD_BYTES); i < bytes.length; i++) this.word(bytes[i]);
    return this.word(bytes.length);
  }
}

/** The whole words in some bytes, which are copied only if they do not start on a word's boundary. */
export function wordsOf(bytes: Uint8Array): Int32Array {
  const { buffer, byteOffset, length } = bytes.byteOffset % WORD_BYTES === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(buffer, byteOffset, Math.floor(length / WORD_BYTES));
}

/** Twelve hexadecimal digits, the same in Node and in any browser. */
export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hasher = new Hasher();
  for (const part of parts) hasher.add(part);
  const { low, high } = hasher.word(0).word(0);
  const digits = [low, high].map((lane) => (lane >>> 0).toString(16).padStart(8, '0'));
  return digits.join('').slice(0, HASH_DIGITS);
}
