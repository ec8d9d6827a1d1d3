import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import type { Area, Course } from '../../content/landscape.ts';
import { clamp, length2, lerp, smoothstep } from '../../core/maths.ts';
import { forSamplesNear } from './areas.ts';
import { pathPieces } from './ground.ts';

/** A path's height is the mean over this many of its pieces each way. */
const EASING_PIECES = 4;
/** Rise over run. A path whose ends are too far apart in height for this rises evenly between them. */
const STEEPEST_GRADE = 0.42;
/** Banks widen by `spread` for each metre that the path cuts or fills. */
const BANK = { leastMetres: 6, mostMetres: 16, spread: 1.2 };

/** Levels each path from side to side and eases its rises, cutting into a hillside as a worn track does. */
export function gradePaths(field: Heightfield, paths: readonly Course[]): void {
  const { heights } = field;
  const [grips, sums, weights] = [0, 1, 2].map(() => new Float32Array(heights.length));
  for (const pieces of paths.map(pathPieces)) {
    const touched: number[] = [];
    for (const [index, level] of profileOf(field, pieces).entries()) {
      const { at, radiusMetres } = pieces[index];
      const bank = clamp(Math.abs(level - heightAt(field, ...at)) * BANK.spread + 4, BANK.leastMetres, BANK.mostMetres);
      forSamplesNear(field, { at, radiusMetres }, bank, (sample, outside) => {
        if (weights[sample] === 0) touched.push(sample);
        const grip = smoothstep(bank, 0, outside);
        const weight = (grip + 0.001) / (Math.max(outside, 0) + 2) ** 3;
        grips[sample] = Math.max(grips[sample], grip);
        sums[sample] += level * weight;
        weights[sample] += weight;
      });
    }
    for (const sample of touched) {
      heights[sample] = lerp(heights[sample], sums[sample] / weights[sample], grips[sample]);
      grips[sample] = sums[sample] = weights[sample] = 0;
    }
  }
}

/** The height of each piece. The ends stay on the ground, so that paths meet. */
function profileOf(field: Heightfield, pieces: Area[]): number[] {
  const ground = pieces.map(({ at }) => heightAt(field, ...at));
  const last = pieces.length - 1;
  const { at, to = at } = pieces[0];
  const evenRise = Math.abs(ground[last] - ground[0]) / Math.max(last, 1);
  const rise = Math.max(length2(to[0] - at[0], to[1] - at[1]) * STEEPEST_GRADE, evenRise);
  const within = (height: number, end: number, steps: number): number =>
    clamp(height, ground[end] - rise * steps, ground[end] + rise * steps);
  const tethered = ground.map((height, index) => within(within(height, 0, index), last, last - index));
  const [cut, filled] = [envelope(tethered, rise, Math.min), envelope(tethered, -rise, Math.max)];
  return pieces.map((_, index) => {
    const reach = Math.min(EASING_PIECES, index, last - index);
    let sum = 0;
    for (let near = index - reach; near <= index + reach; near++) sum += cut[near] + filled[near];
    return sum / (4 * reach + 2);
  });
}

/** The nearest line under the heights, or with `Math.max` over them, that changes by at most `rise` a step. */
function envelope(heights: number[], rise: number, pick: (a: number, b: number) => number): number[] {
  const line = [...heights];
  for (let index = 1; index < line.length; index++) line[index] = pick(line[index], line[index - 1] + rise);
  for (let index = line.length - 2; index >= 0; index--) line[index] = pick(line[index], line[index + 1] + rise);
  return line;
}
