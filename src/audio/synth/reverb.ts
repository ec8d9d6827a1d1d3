import { BLOCK, SAMPLE_RATE, type Stereo, smoothingAt } from './units.ts';

/** Primes, in samples, so that no two echoes keep falling together. */
const LINE_SAMPLES = [997, 1259, 1493, 1811, 2113, 2467, 2801, 3181];
const DIFFUSER_SAMPLES = [113, 179, 293, 421];
const DIFFUSION = 0.62;
const RING_SECONDS = 2.1;
const DAMPING = smoothingAt(4800);
/** Lows are kept out, where they would only muddy it. */
const LOW_CUT = smoothingAt(200);
const OUTPUT_GAIN = 0.36;
/** Keeps a dying tail out of the subnormal numbers, which are slow. */
const FLOOR = 1e-12;

/** A delay, taken and refilled a block at a time. */
class Line {
  readonly block = new Float32Array(BLOCK);
  readonly loss: number;
  private readonly samples: Float32Array;
  private index = 0;
  private damped = 0;

  constructor(length: number) {
    this.samples = new Float32Array(length);
    this.loss = 10 ** ((-3 * length) / SAMPLE_RATE / RING_SECONDS);
  }

  read(): void {
    const { samples, block } = this;
    for (let i = 0, at = this.index; i < BLOCK; i++, at = at + 1 === samples.length ? 0 : at + 1)
      block[i] = samples[at];
  }

  write(input: Float32Array, gain: number): void {
    const { samples, block } = this;
    let { index, damped } = this;
    for (let i = 0; i < BLOCK; i++, index = index + 1 === samples.length ? 0 : index + 1) {
      damped += (block[i] * gain + input[i] - damped) * DAMPING;
      samples[index] = damped;
    }
    this.index = index;
    this.damped = damped;
  }

  /** As an all-pass filter, which smears a block in place. */
  diffuse(signal: Float32Array): void {
    const { samples } = this;
    let { index } = this;
    for (let i = 0; i < BLOCK; i++, index = index + 1 === samples.length ? 0 : index + 1) {
      const fed = signal[i] + samples[index] * DIFFUSION;
      signal[i] = samples[index] - fed * DIFFUSION;
      samples[index] = fed;
    }
    this.index = index;
  }
}

/** Eight delays that feed each other through a Hadamard matrix. */
export class Reverb {
  private readonly lines = LINE_SAMPLES.map((length) => new Line(length));
  private readonly diffusers = DIFFUSER_SAMPLES.map((length) => new Line(length));
  private lows = 0;

  /** Adds the reverberation to `out`, and uses up `send`. */
  render(send: Float32Array, out: Stereo): void {
    const { lines, diffusers } = this;
    this.cutLows(send);
    for (let i = 0; i < diffusers.length; i++) diffusers[i].diffuse(send);
    for (let i = 0; i < lines.length; i++) lines[i].read();
    for (let span = 1; span < lines.length; span *= 2) {
      for (let i = 0; i < lines.length; i++) if ((i & span) === 0) butterfly(lines[i].block, lines[i + span].block);
    }
    // Two rows of the matrix share nothing, which makes it wide.
    for (let i = 0; i < BLOCK; i++) {
      out.left[i] += lines[1].block[i] * OUTPUT_GAIN;
      out.right[i] += lines[2].block[i] * OUTPUT_GAIN;
    }
    for (let i = 0; i < lines.length; i++) lines[i].write(send, lines[i].loss / Math.sqrt(lines.length));
  }

  private cutLows(send: Float32Array): void {
    let { lows } = this;
    for (let i = 0; i < BLOCK; i++) {
      lows += (send[i] + FLOOR - lows) * LOW_CUT;
      send[i] += FLOOR - lows;
    }
    this.lows = lows;
  }
}

function butterfly(first: Float32Array, second: Float32Array): void {
  for (let i = 0; i < BLOCK; i++) {
    const sum = first[i] + second[i];
    second[i] = first[i] - second[i];
    first[i] = sum;
  }
}
