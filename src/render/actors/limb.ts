import { Vector3 } from 'three';
import { clamp } from '../../core/maths.ts';

/** A limb never locks straight, where its bend would have no direction. */
const LONGEST_REACH = 0.9995;
const sideways = new Vector3();

/**
 * Two-bone inverse kinematics, measured from the shoulder or hip. Shortens or lengthens `reach` to what the limb
 * can span, and sets `joint` to the elbow or knee, which points towards `pole`.
 */
export function bendLimb(
  upperMetres: number,
  lowerMetres: number,
  reach: Vector3,
  pole: Vector3,
  joint: Vector3,
): void {
  const shortest = Math.abs(upperMetres - lowerMetres) + 0.001;
  const span = clamp(reach.length(), shortest, (upperMetres + lowerMetres) * LONGEST_REACH);
  const along = (upperMetres * upperMetres - lowerMetres * lowerMetres + span * span) / (2 * span);
  const out = Math.sqrt(Math.max(upperMetres * upperMetres - along * along, 0));
  reach.normalize();
  sideways.copy(pole).projectOnPlane(reach).normalize();
  joint.copy(reach).multiplyScalar(along).addScaledVector(sideways, out);
  reach.multiplyScalar(span);
}
