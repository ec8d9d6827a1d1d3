import { SAMPLE_RATE } from '../../src/audio/synth/units.ts';

export type Take = [left: Float32Array, right: Float32Array];

/** Levels are in decibels, and loudness is in LUFS: K-weighted as in ITU-R BS.1770, but not gated. */
export interface Measures {
  peak: number;
  loudness: number;
  /** Of its loudest 200 ms. */
  loudest: number;
  /** What that loses on a speaker that plays nothing under 300 Hz. */
  phoneLoss: number;
  /** The share of its energy that is above 6 kHz. */
  treble: number;
  /** Its mean, as a level. */
  offset: number;
}

const WINDOW = SAMPLE_RATE / 5;
const PHONE_HZ = 300;
const TREBLE_HZ = 6000;
const K_WEIGHTING = { shelfHz: 1500, shelfDb: 4, cutHz: 38, cutQ: 0.5, offset: -0.691 };

const decibelsOf = (power: number): number => 10 * Math.log10(power);

function biquad(input: Float32Array, [b0, b1, b2]: number[], [a0, a1, a2]: number[]): Float32Array {
  const output = new Float32Array(input.length);
  for (let i = 0, first = 0, second = 0; i < input.length; i++) {
    const sample = (b0 * input[i] + first) / a0;
    first = b1 * input[i] - a1 * sample + second;
    second = b2 * input[i] - a2 * sample;
    output[i] = sample;
  }
  return output;
}

function highPass(input: Float32Array, hz: number, q = Math.SQRT1_2): Float32Array {
  const cos = Math.cos((2 * Math.PI * hz) / SAMPLE_RATE);
  const alpha = Math.sqrt(1 - cos * cos) / (2 * q);
  return biquad(input, [(1 + cos) / 2, -1 - cos, (1 + cos) / 2], [1 + alpha, -2 * cos, 1 - alpha]);
}

function kWeighted(input: Float32Array): Float32Array {
  const { shelfHz, shelfDb, cutHz, cutQ } = K_WEIGHTING;
  const lift = 10 ** (shelfDb / 40);
  const cos = Math.cos((2 * Math.PI * shelfHz) / SAMPLE_RATE);
  const slope = Math.sqrt(2 * lift * (1 - cos * cos));
  const [more, less] = [lift + 1, lift - 1];
  const zeros = [more + less * cos + slope, -2 * (less + more * cos), more + less * cos - slope];
  const poles = [more - less * cos + slope, 2 * (less - more * cos), more - less * cos - slope];
  return highPass(
    biquad(
      input,
      zeros.map((zero) => zero * lift),
      poles,
    ),
    cutHz,
    cutQ,
  );
}

/** The power of both channels together: over the whole take, and over its loudest window. */
function powerOf([left, right]: Float32Array[]): { mean: number; most: number } {
  let [total, window, most] = [0, 0, 0];
  for (let i = 0; i < left.length; i++) {
    const power = left[i] ** 2 + right[i] ** 2;
    total += power;
    window += power - (i < WINDOW ? 0 : left[i - WINDOW] ** 2 + right[i - WINDOW] ** 2);
    most = Math.max(most, window);
  }
  return { mean: total / left.length, most: most / WINDOW };
}

export function measure(take: Take): Measures {
  const above = (hz: number, channels: Float32Array[]): Float32Array[] =>
    channels.map((samples) => highPass(highPass(samples, hz, 0.54), hz, 1.31));
  const weighted = take.map(kWeighted);
  const { mean, most } = powerOf(weighted);
  let [peak, sum] = [0, 0];
  for (const samples of take) {
    for (let i = 0; i < samples.length; i++) {
      peak = Math.max(peak, Math.abs(samples[i]));
      sum += samples[i];
    }
  }
  return {
    peak: decibelsOf(peak ** 2),
    loudness: decibelsOf(mean) + K_WEIGHTING.offset,
    loudest: decibelsOf(most) + K_WEIGHTING.offset,
    phoneLoss: decibelsOf(most / powerOf(above(PHONE_HZ, weighted)).most),
    treble: decibelsOf(powerOf(above(TREBLE_HZ, take)).mean / powerOf(take).mean),
    offset: decibelsOf((sum / (2 * take[0].length)) ** 2),
  };
}
