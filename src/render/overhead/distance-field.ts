const FAR = 1e4;

/**
 * Turns an anti-aliased drawing into signed distances: 128 on its edge, 255 at `spread` pixels inside and 0 as far
 * outside. Enlarged any amount, the edge stays sharp, and an outline is only another threshold.
 */
export function distanceField(coverage: Uint8Array, width: number, spread: number): Uint8Array {
  const outside = squaredDistances(coverage, width, spread, (value) => value);
  const inside = squaredDistances(coverage, width, spread, (value) => 255 - value);
  const field = new Uint8ClampedArray(coverage.length);
  for (let i = 0; i < field.length; i++) {
    field[i] = 127.5 + ((Math.sqrt(inside[i]) - Math.sqrt(outside[i])) / spread) * 127.5;
  }
  return new Uint8Array(field.buffer);
}

/** To the nearest pixel that `covered` counts. The edge lies up to half a pixel beyond one that is partly covered. */
function squaredDistances(
  coverage: Uint8Array,
  width: number,
  spread: number,
  covered: (value: number) => number,
): Float32Array {
  const seeds = new Float32Array(coverage.length);
  for (let i = 0; i < seeds.length; i++) {
    const share = covered(coverage[i]) / 255;
    seeds[i] = share === 0 ? FAR : Math.max(0, 0.5 - share) ** 2;
  }
  return spreadAlong(spreadAlong(seeds, 1, spread), width, spread);
}

/** Squared distance separates by axis. Rows run into each other, so a drawing keeps `spread` clear of the sides. */
function spreadAlong(from: Float32Array, stride: number, spread: number): Float32Array {
  const to = from.slice();
  for (let i = 0; i < from.length; i++) {
    const here = from[i];
    if (here >= FAR) continue;
    for (let way = -stride; way <= stride; way += 2 * stride) {
      // A pixel that is no farther from the drawing than this one serves all that lie beyond it.
      for (
        let step = 1, at = i + way;
        step <= spread && at >= 0 && at < from.length && from[at] > here;
        step++, at += way
      )
        to[at] = Math.min(to[at], here + step * step);
    }
  }
  return to;
}
