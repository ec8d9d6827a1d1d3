import { lerp, smoothstep, TAU } from '../../../../src/core/maths.ts';
import { ball, grid, loft, type Part, type Picture, path, ring, type Vertex, type Weights } from '../../kit/index.ts';
import { BROAD, type Build, onTorso, SLENDER, torso } from '../torso.ts';

/** A build made wider at the hips, the waist and the chest, and given a belly, by some metres each. */
function filledOut(base: Build, hips: number, waist: number, chest: number, belly = 0): Build {
  const more = [hips, waist, (waist + chest) / 2, chest, chest * 0.8, chest * 0.6, 0];
  const forwards = [0.6, 1, 0.75, 0.35, 0.1, 0, 0];
  return base.map(([y, [width, front, back]], row) => [
    y,
    [width + more[row], front + more[row] * 0.8 + belly * forwards[row], back + more[row] * 0.5],
  ]);
}

export const BUILDS = {
  slender: SLENDER,
  lean: BROAD,
  child: filledOut(BROAD, 0.008, 0.014, -0.004),
  sturdy: filledOut(BROAD, 0.022, 0.028, 0.022, 0.01),
  strapping: filledOut(SLENDER, 0.02, 0.026, 0.04),
  plump: filledOut(SLENDER, 0.05, 0.05, 0.035, 0.005),
  round: filledOut(BROAD, 0.06, 0.1, 0.04, 0.065),
} satisfies Record<string, Build>;

/** Whatever is worn on the trunk bends with it in one way, so no layer shows through another. Below, it rides the thighs. */
export function onTrunk({ position: { x, y } }: Vertex): Weights {
  const [chest, hips, legs] = [smoothstep(1.08, 1.22, y), smoothstep(1.06, 0.95, y), 0.8 * smoothstep(0.92, 0.62, y)];
  const left = smoothstep(-0.09, 0.09, x);
  return { chest, spine: 1 - chest - hips, hips: hips - legs, thighL: legs * left, thighR: legs * (1 - left) };
}

/** Its picture is `garment`. */
export function trunk(build: Build, colour: string): Part {
  return { ...torso(build, colour, 'garment'), skin: onTrunk };
}

/** The picture of a waistcoat or a coat that is open down the front by some units. */
export function waistcoat(colour: string, trim: string, openUnits: number): Picture {
  const edge = -256 + openUnits;
  return path(`M${edge} 280 V10 Q${edge} -120 -150 -280 H280 V280Z`, { fill: colour, stroke: trim, width: 14 });
}

/** The picture of a laced bodice. */
export function bodice(colour: string, lace: string): Picture {
  return (
    path('M-236 270 L-222 -50 Q-150 -96 -90 -36 Q60 -66 270 -56 V270Z', { fill: colour }) +
    path('M-270 -20 L-220 16 L-270 52 L-224 88 L-270 124', { stroke: lace, width: 10 })
  );
}

/** The picture of buttons down the front. */
export function buttons(colour: string): Picture {
  return [-110, -30, 50, 130].map((y) => path(`M-256 ${y} h10`, { stroke: colour, width: 22 })).join('');
}

export interface Drape {
  colour: string;
  /** The heights that it hangs between. */
  hem: number;
  top?: number;
  /** How far it stands out at the hem. */
  flare?: number;
  /** The share of the way round that it covers, about the front: an apron's. Less than 0 leaves that much open: a coat's. */
  cover?: number;
  outMetres?: number;
  /** The colour of a band along the hem. */
  trim?: string;
}

const TRIM_METRES = 0.04;

/** A skirt, the tails of a tunic or a coat, or an apron, which narrows to a bib above the waist. */
export function drape(build: Build, cut: Drape): Part[] {
  const { colour, hem, top = 1, flare = 0.06, cover = 1, outMetres = 0.006, trim } = cut;
  const isApron = cover > 0 && cover < 1;
  const band = (from: number, to: number, rows: number): Part['shape'] =>
    grid(isApron ? 8 : 20, rows, (u, v) => {
      const y = lerp(from, to, v);
      const drop = Math.max(0.97 - y, 0) / (0.97 - hem);
      const round = cover < 0 ? 0.5 - cover * drop * 0.5 + u * (1 + cover * drop) : 0.5 + (u - 0.5) * cover * bib(y);
      const pleat = isApron ? 0 : Math.cos(u * TAU * 5) * 0.1;
      return onTorso(build, round, y, outMetres + flare * drop ** 0.65 * (1 + pleat));
    });
  const bib = (y: number): number => (isApron ? lerp(1, 0.5, smoothstep(1, 1.16, y)) : 1);
  const edge = trim ? hem + TRIM_METRES : hem;
  const parts: Part[] = [
    { shape: band(edge, top, Math.ceil((top - edge) / (top > 1.05 ? 0.06 : 0.12))), colour, skin: onTrunk },
  ];
  return trim ? [...parts, { shape: band(hem, edge, 1), colour: trim, skin: onTrunk }] : parts;
}

/** A belt, a sash or apron strings, of some half-width. */
export function girdle(build: Build, colour: string, halfMetres = 0.022, y = 1): Part {
  const rings = [
    [-1, 0.006],
    [-0.7, 0.022],
    [0.7, 0.022],
    [1, 0.002],
  ];
  const shape = grid(16, 3, (u, _v, row) => onTorso(build, u, y + rings[row][0] * halfMetres, rings[row][1]));
  return { shape, colour, skin: onTrunk, outline: 0.7 };
}

export function buckle(build: Build, colour: string, y = 1): Part {
  return { shape: ball(onTorso(build, 0.5, y, 0.022), [0.03, 0.028, 0.01], 6), colour, skin: onTrunk, finish: 'metal' };
}

/** A scarf or a collar. */
export function neckband(colour: string, radius = 0.022): Part {
  const points = ring(8, (round) => [
    Math.sin(round * TAU) * (0.04 + radius),
    1.345 - Math.cos(round * TAU) * 0.018,
    Math.cos(round * TAU) * (0.04 + radius),
  ]);
  return {
    shape: loft(points, { radius, sides: 5, segments: 10, up: [0, 1, 0], closed: true }),
    colour,
    skin: 'chest',
  };
}
