import { GOLDEN_ANGLE } from '../../src/core/maths.ts';

const CLEAR_METRES = 3;
/** Within every monster's chase range. */
const OUTER_METRES = 20;

/** Mushrooms and cacti by turns, spread evenly over a sector of the ground round the origin, about +z. */
export function crowdOf(count: number, widthRadians = Math.PI * 2): { kind: string; x: number; z: number }[] {
  return Array.from({ length: count }, (_, rank) => {
    const metres = Math.sqrt(CLEAR_METRES ** 2 + ((OUTER_METRES ** 2 - CLEAR_METRES ** 2) * rank) / count);
    const yaw = ((((rank * GOLDEN_ANGLE) / (Math.PI * 2)) % 1) - 0.5) * widthRadians;
    return { kind: rank % 2 === 0 ? 'mushroom' : 'cactus', x: Math.sin(yaw) * metres, z: Math.cos(yaw) * metres };
  });
}
