import { lerp, smoothstep, TAU } from '../../../src/core/maths.ts';
import { grid, keyed, type Part } from '../kit/index.ts';

/** From the neck outwards and down: the height, half the width, and half the depth. */
const DRAPE = [
  [0, [1.365, 0.045, 0.045]],
  [0.3, [1.343, 0.135, 0.088]],
  [0.6, [1.305, 0.2, 0.122]],
  [1, [1.19, 0.245, 0.145]],
] as const;

export interface MantleCut {
  /** How many points its hem has, and how far it hangs between them and at them, up to 1. */
  points: number;
  hem: readonly [between: number, at: number];
  /** The share of the way round that is left open in front. */
  gap: number;
  outMetres?: number;
}

/** A short cape over the shoulders, which lifts with the arms. Its v is 0 at the hem. */
export function mantle({ points, hem, gap, outMetres = 0 }: MantleCut, look: Omit<Part, 'shape' | 'skin'>): Part {
  const shape = grid(points * 4, 4, (u, v) => {
    const hang = (1 - v) * lerp(...hem, Math.abs(Math.sin(u * points * Math.PI)));
    const [y, width, depth] = keyed<readonly number[]>(hang, DRAPE);
    const angle = lerp(gap * hang, 1 - gap * hang, u) * TAU;
    return [Math.sin(angle) * (width + outMetres), y + outMetres, Math.cos(angle) * (depth + outMetres) - 0.004];
  });
  return {
    ...look,
    shape,
    skin: ({ position }) => {
      const lifted = 0.75 * smoothstep(0.1, 0.22, Math.abs(position.x));
      return { chest: 1 - lifted, [position.x > 0 ? 'armL' : 'armR']: lifted };
    },
  };
}
