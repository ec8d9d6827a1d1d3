import { ball, bone, gradient, grid, loft, merge, type Point, place, type Recipe, type Shape } from '../kit/index.ts';
import { type GearPart, turned } from '../person/gear.ts';

// What the hero's other weapons are made with. Each is built along +z from the middle of its grip, with its edges along x.

/** Across a blade at a distance from the grip: where its two edges are. Equal edges make a point. */
export type Section = readonly [along: number, left: number, right: number];

/** The same section to each side of the middle. */
export function even(...rows: (readonly [along: number, halfWidth: number])[]): Section[] {
  return rows.map(([along, halfWidth]) => [along, -halfWidth, halfWidth]);
}

/** Sections at even steps, from a rule that takes the share of the way along. */
export function drawn(
  from: number,
  to: number,
  steps: number,
  edges: (share: number) => readonly [number, number],
): Section[] {
  return Array.from({ length: steps + 1 }, (_, step) => [from + ((to - from) * step) / steps, ...edges(step / steps)]);
}

interface BladeLook {
  /** From the ridge to the edge. */
  colours: readonly string[];
  /** Half its thickness at the ridge. A true blade would vanish whenever it was seen edge-on. */
  thickness?: number;
  /** Where the ridge runs, from 0 at the left edge to 1 at the right. */
  ridge?: number;
  finish?: GearPart['finish'];
}

const SHADED = 0.62;
const BEVEL_STEPS = 3;

/** Four bevels, light and dark by turns, round a smooth core that carries the outline. */
export function blade(sections: readonly Section[], look: BladeLook): GearPart[] {
  const { colours, thickness = 0.016, ridge = 0.5, finish = 'blade' } = look;
  const rows = sections.length - 1;
  /** `across` is 0 on the ridge and 1 or -1 at an edge. */
  const pointAt = (row: number, across: number, face: number): Point => {
    const [along, left, right] = sections[row];
    const middle = left + (right - left) * ridge;
    const x = middle + Math.abs(across) * ((across > 0 ? right : left) - middle);
    return [x, face * (1 - Math.abs(across)) * Math.min(thickness, (right - left) / 2), along];
  };
  const bevels = [1, -1].flatMap((edge) =>
    [1, -1].map((face): GearPart => {
      const isMirrored = edge * face < 0;
      const acrossAt = (u: number): number => (isMirrored ? u : 1 - u);
      return {
        shape: grid(BEVEL_STEPS, rows, (u, _v, row) => pointAt(row, edge * acrossAt(u), face)),
        colour: ({ u }) => gradient(colours, acrossAt(u)).multiplyScalar(isMirrored ? SHADED : 1),
        finish,
        tinted: true,
        outline: 0,
      };
    }),
  );
  const round = [1, 0, -1, 0, 1];
  const core = grid(4, rows, (_u, _v, row, column) => pointAt(row, round[column] * 0.94, column < 2 ? 0.9 : -0.9));
  return [...bevels, { shape: core, colour: colours[0], finish, tinted: true }];
}

export function grip(colour: string, from = -0.1, radius = 0.014): GearPart {
  return {
    shape: turned(
      [
        [from, radius],
        [0.07, radius],
      ],
      6,
    ),
    colour,
  };
}

export function fitting(colour: string, ...shapes: Shape[]): GearPart {
  return { shape: merge(...shapes), colour, finish: 'metal', outline: 0.8 };
}

/** It shines, and takes the colour of the blade's element. */
export function inlay(colour: string, ...shapes: Shape[]): GearPart {
  return { shape: merge(...shapes), colour, finish: 'glow', tinted: true, outline: 0 };
}

/** A stone set through the weapon, to show on both faces. */
export function stone(x: number, along: number, radius: number, proud = radius * 1.3): Shape {
  return ball([x, 0, along], [radius, proud, radius * 1.2], 6);
}

/** A horn that tapers to a point through some places on the flat, each `[x, along]`. */
export function horn(places: (readonly [number, number])[], radius: number, flatten = 1): Shape {
  const path = places.map(([x, along]): Point => [x, 0, along]);
  return loft(path, {
    radius: (v) => radius * (1 - v * v),
    sides: 4,
    segments: 2 * places.length,
    flatten,
    up: [0, 1, 0],
  });
}

/** A single edge is drawn towards +x, and turned here to face the ground when she stands ready. */
export function weapon(metres: number, ...parts: (GearPart | GearPart[])[]): Recipe {
  return {
    bones: [bone('blade', null, [0, 0, 0], [0, 0, metres])],
    parts: parts.flat().map((part) => ({ ...part, skin: 'blade', shape: place(part.shape, { turn: [0, 0, 180] }) })),
    detailTriangles: [],
  };
}
