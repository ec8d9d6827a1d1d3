/** Nothing here reaches 16 kHz, and a third less work than at 48 kHz matters on a phone. */
export const SAMPLE_RATE = 32_000;
/** Envelopes, glides and the score move on once in this many samples. */
export const BLOCK = 64;
export const BLOCK_SECONDS = BLOCK / SAMPLE_RATE;

export function fromDecibels(db: number): number {
  return 10 ** (db / 20);
}

export function fromSemitones(semitones: number): number {
  return 2 ** (semitones / 12);
}

/** The share of the way that a one-pole low-pass filter moves in a sample. */
export function smoothingAt(hz: number): number {
  return 1 - Math.exp((-2 * Math.PI * hz) / SAMPLE_RATE);
}

/** A block of two channels. */
export class Stereo {
  readonly left = new Float32Array(BLOCK);
  readonly right = new Float32Array(BLOCK);

  clear(): void {
    this.left.fill(0);
    this.right.fill(0);
  }

  peak(): number {
    let peak = 0;
    for (let i = 0; i < BLOCK; i++) peak = Math.max(peak, Math.abs(this.left[i]), Math.abs(this.right[i]));
    return peak;
  }
}

/** Adds one block to another, under a gain that slides from one value to the next. */
export function addRamped(out: Float32Array, source: Float32Array, from: number, to: number): void {
  const step = (to - from) / BLOCK;
  for (let i = 0; i < BLOCK; i++) out[i] += source[i] * (from + step * (i + 1));
}

export const CONCERT_A = { key: 69, hz: 440 };

/** The frequency of a MIDI number. */
export function hzOfKey(key: number): number {
  return CONCERT_A.hz * fromSemitones(key - CONCERT_A.key);
}
