import type { Plan } from './patch.ts';
import { BLOCK, SAMPLE_RATE, smoothingAt } from './units.ts';

const LOWEST_HZ = 20;
const HIGHEST_HZ = SAMPLE_RATE * 0.4;
/** A band's upper skirt is shallow enough to hiss, so it is cut again this far above its middle. */
const SKIRT = 1.6;

/** A state-variable filter, which stays stable however fast it is swept. */
export class Filter {
  private band = 0;
  private low = 0;
  private skirt = 0;

  reset(): void {
    this.band = this.low = this.skirt = 0;
  }

  /** Filters a block in place. Noise and clicks come out as strong whatever the filter lets through. */
  apply(block: Float32Array, plan: Plan, wantedHz: number): void {
    const hz = Math.min(Math.max(wantedHz, LOWEST_HZ), HIGHEST_HZ);
    const slope = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    const scale = 1 / (1 + slope * (slope + 1 / plan.q));
    const isBand = plan.pass === 'band';
    const gain = makeUpFor(plan, hz) / (isBand ? plan.q : 1);
    const smoothing = isBand ? smoothingAt(hz * SKIRT) : 1;
    let { band, low, skirt } = this;
    for (let i = 0; i < BLOCK; i++) {
      const bandOut = scale * (band + slope * (block[i] - low));
      const lowOut = low + slope * bandOut;
      band = 2 * bandOut - band;
      low = 2 * lowOut - low;
      skirt += ((isBand ? bandOut : lowOut) - skirt) * smoothing;
      block[i] = skirt * gain;
    }
    this.band = band;
    this.low = low;
    this.skirt = skirt;
  }
}

function makeUpFor({ wave, pass, q }: Plan, hz: number): number {
  const widthHz = pass === 'band' ? hz / q : hz;
  if (wave === 'noise') return Math.sqrt(SAMPLE_RATE / 2 / widthHz);
  return wave === 'clicks' ? SAMPLE_RATE / 2 / widthHz : 1;
}
