import { addRamped, BLOCK, BLOCK_SECONDS, fromDecibels, Stereo, smoothingAt } from './units.ts';

/** No sample passes this. The room left is for the browser's resampling, whose peaks fall between ours. */
export const CEILING = fromDecibels(-2);
const LIMITER_RELEASE = BLOCK_SECONDS / 0.12;
const RUMBLE_CUT = smoothingAt(30);

/** Holds each block back until it has seen the next, so that the gain is down before a peak arrives. */
export class Limiter {
  /** The least gain that it has needed. */
  deepest = 1;
  private readonly held = new Stereo();
  private heldAllowance = 1;
  private gain = 1;
  private readonly lows = new Float64Array(2);

  /** Takes a block, and fills `out` with the one before. */
  render(input: Stereo, out: Stereo): void {
    this.cutRumble(input.left, 0);
    this.cutRumble(input.right, 1);
    const allowance = Math.min(CEILING / input.peak(), 1);
    const gain = Math.min(this.gain + (1 - this.gain) * LIMITER_RELEASE, this.heldAllowance, allowance);
    out.clear();
    addRamped(out.left, this.held.left, this.gain, gain);
    addRamped(out.right, this.held.right, this.gain, gain);
    this.held.left.set(input.left);
    this.held.right.set(input.right);
    this.heldAllowance = allowance;
    this.gain = gain;
    this.deepest = Math.min(this.deepest, gain);
  }

  private cutRumble(samples: Float32Array, side: number): void {
    let lows = this.lows[side];
    for (let i = 0; i < BLOCK; i++) {
      lows += (samples[i] - lows) * RUMBLE_CUT;
      samples[i] -= lows;
    }
    this.lows[side] = lows;
  }
}

const LEVELLER = { rms: fromDecibels(-24), slope: 0.8, rise: BLOCK_SECONDS / 0.4, fall: BLOCK_SECONDS / 0.6 };

/** Turns a din down slowly enough that single blows keep their punch, so that the limiter has little left to do. */
export class Leveller {
  private power = 0;

  gainFor({ left, right }: Stereo): number {
    let power = 0;
    for (let i = 0; i < BLOCK; i++) power += (left[i] * left[i] + right[i] * right[i]) / (2 * BLOCK);
    this.power += (power - this.power) * (power > this.power ? LEVELLER.rise : LEVELLER.fall);
    return Math.min(LEVELLER.rms / Math.sqrt(this.power), 1) ** LEVELLER.slope;
  }
}
