/** The hero's clip at the anvil: the phases at which the hammer is at its highest, and at which it lands. */
export const HAMMER_CLIP = { name: 'hammer', raised: 0.5, landed: 0.6 } as const;

/** How far she stands from the anvil's middle, and how high the work lies on it. */
export const ANVIL = { reachMetres: 0.86, topMetres: 1 } as const;

/** How far a smithy's open shed reaches from the house's +x wall. */
export const SHED_METRES = 4.6;

/** Where the anvil stands in a smithy's own space, and the way that whoever works at it faces. */
export function anvilIn(widthMetres: number, lengthMetres: number): { x: number; z: number; yawDegrees: number } {
  return { x: (widthMetres + SHED_METRES) / 2, z: lengthMetres / 2 - 0.9, yawDegrees: 15 };
}
