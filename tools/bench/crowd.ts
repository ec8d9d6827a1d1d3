import { GOLDEN_ANGLE } from '../../src/core/maths.ts';

const CLEAR_METRES = 3;
/** Within every monster's chase range. */
const OUTER_METRES = 15;

const KINDS = [
  ...['mushroom', 'water-slime', 'shieldbearer', 'fire-slime', 'cactus', 'grass-slime'],
  ...['archer', 'lightning-slime', 'shaman', 'wind-slime', 'water-archer'],
];

/** The middle of the arena's dry field. */
export const DRY_FIELD: [x: number, z: number] = [-56, 8];

/** Every ordinary species by turns, spread evenly over a sector of the ground round the origin, about +z. */
export function crowdOf(count: number, widthRadians = Math.PI * 2): { kind: string; x: number; z: number }[] {
  return Array.from({ length: count }, (_, rank) => {
    const metres = Math.sqrt(CLEAR_METRES ** 2 + ((OUTER_METRES ** 2 - CLEAR_METRES ** 2) * rank) / count);
    const yaw = ((((rank * GOLDEN_ANGLE) / (Math.PI * 2)) % 1) - 0.5) * widthRadians;
    return { kind: KINDS[rank % KINDS.length], x: Math.sin(yaw) * metres, z: Math.cos(yaw) * metres };
  });
}
