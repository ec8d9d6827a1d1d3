import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';

/** A blow or a blast has covered a ball of ground. The object is reused, so a listener keeps nothing of it. */
export interface Touch {
  type: 'touched';
  /** `null` is physical. */
  element: Element | null;
  gauge: number;
  position: Vec3;
  radiusMetres: number;
  /** The yaw along which it pushes. */
  direction: number;
  sourceId: number;
}
