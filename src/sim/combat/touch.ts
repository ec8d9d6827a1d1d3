import type { Element } from '../../content/elements.ts';
import type { Emitter } from '../../core/events.ts';
import { Pool } from '../../core/pool.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';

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

/** What a touch needs to know of a blow. */
export type Toucher = Pick<Touch, 'gauge' | 'direction' | 'sourceId'>;

/** One for each depth, since a listener may deal a blow of its own before the next has heard this one. */
const spare = new Pool<Touch>(() => ({
  type: 'touched',
  element: null,
  gauge: 0,
  position: vec3(),
  radiusMetres: 0,
  direction: 0,
  sourceId: 0,
}));

/** Tells the world that a blow has covered a circle. */
export function touchGround(
  field: { readonly touches: Emitter<Touch> },
  by: Toucher,
  element: Element | null,
  centre: Vec3,
  radiusMetres: number,
): void {
  const touch = spare.take();
  touch.element = element;
  touch.gauge = by.gauge;
  touch.direction = by.direction;
  touch.sourceId = by.sourceId;
  touch.radiusMetres = radiusMetres;
  copyVec(touch.position, centre);
  field.touches.emit(touch);
  spare.release(touch);
}
