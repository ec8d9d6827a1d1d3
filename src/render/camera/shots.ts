import { radians } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import type { Framing } from './composition.ts';

/** A burst's close-up. The camera stands `aside` from straight in front of the caster, and drifts by `orbit`. */
export interface CloseUp {
  /** Above 0 is to the caster's left. */
  aside: number;
  orbit: number;
  /** Times the caster's height. */
  focusShare: number;
  pitch: number;
  /** Where it starts, and where it has pushed in to. */
  metres: readonly [from: number, to: number];
  /** The view of the blow. */
  wide: Framing;
}

function shot(
  asideDegrees: number,
  orbitDegrees: number,
  focusShare: number,
  pitchDegrees: number,
  metres: CloseUp['metres'],
  wide: Framing,
): CloseUp {
  return {
    aside: radians(asideDegrees),
    orbit: radians(orbitDegrees),
    focusShare,
    pitch: radians(pitchDegrees),
    metres,
    wide,
  };
}

export const CLOSE_UP_FOV_DEGREES = 28;

/** For what spreads over the ground, what stands tall or falls from the sky, and what goes straight ahead. */
const OVERHEAD: Framing = { distanceMetres: 10.5, focusMetres: 1.2, pitch: radians(24), fovDegrees: 48 };
const TOWERING: Framing = { distanceMetres: 9.5, focusMetres: 2.6, pitch: radians(7), fovDegrees: 52 };
const DOWN_THE_LANE: Framing = { distanceMetres: 8, focusMetres: 1.8, pitch: radians(13), fovDegrees: 50 };

/** By the burst's clip, or else by the fighter's model. */
const CLOSE_UPS: Partial<Record<string, CloseUp>> = {
  burstWater: shot(-8, -24, 0.82, -4, [3.7, 3.1], OVERHEAD),
  burstFire: shot(-42, 16, 0.64, -3, [3.2, 2.5], TOWERING),
  burstGrass: shot(34, -14, 0.84, 3, [2.7, 2], OVERHEAD),
  burstLightning: shot(8, 22, 0.92, -10, [3.2, 3.8], DOWN_THE_LANE),
  burstWind: shot(14, -40, 0.72, 6, [3.4, 2.8], TOWERING),
  ranger: shot(-14, -26, 0.84, -4, [4, 3.2], TOWERING),
  mage: shot(24, -30, 0.72, -4, [3.2, 2.5], OVERHEAD),
};
const USUAL_CLOSE_UP = shot(-20, -20, 0.8, 0, [3.5, 3], OVERHEAD);

export function closeUpFor(clip: string, model: string): CloseUp {
  return CLOSE_UPS[clip] ?? CLOSE_UPS[model] ?? USUAL_CLOSE_UP;
}

/** A boss's entrance is seen from low behind the hero's shoulder, pushing in. */
export const ENTRANCE = {
  from: { distanceMetres: 6.4, focusMetres: 1.7, pitch: radians(-3), fovDegrees: 48 },
  to: { distanceMetres: 3.9, focusMetres: 1.85, pitch: radians(-10), fovDegrees: 42 },
  aside: [radians(10), radians(21)],
} as const;

/** From a viewpoint, the view rises behind her and pans across the way that it faces. */
export const PANORAMA = {
  framing: { distanceMetres: 10, focusMetres: 4, pitch: radians(11), fovDegrees: 54 },
  aside: [radians(24), radians(-24)],
  ticks: toTicks(6),
} as const;
