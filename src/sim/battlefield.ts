import type { Content } from '../content/content.ts';
import type { Emitter } from '../core/events.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Touch } from './combat/touch.ts';
import type { GameEvent } from './events.ts';
import type { Probe } from './probe.ts';
import type { Actor, WorldState } from './state.ts';

/** Questions about solid ground. Asking changes nothing, so views may ask too. */
export interface Terrain {
  /** The height of the first surface at or below `y`, or -Infinity. */
  groundBelow(x: number, y: number, z: number): number;
  /** How much of the way from one point to another is free, from 0 to 1, for a ball of that radius (0 is a ray). */
  sweep(from: Vec3, to: Vec3, radiusMetres: number): number;
  /** The same for the camera, which passes bars and small props. */
  sweepView(from: Vec3, to: Vec3, radiusMetres: number): number;
  /** The same for a ray that only walls and shut doors stop. */
  sweepWalls(from: Vec3, to: Vec3): number;
}

export interface Crowd {
  /** Fills `out` with the living whose bodies reach within `radiusMetres` of a point, seen from above. */
  within(centre: Vec3, radiusMetres: number, out: Actor[]): Actor[];
}

/** What the rules of combat and of the elements work on. */
export interface Battlefield {
  readonly state: WorldState;
  readonly content: Content;
  readonly events: Emitter<GameEvent>;
  readonly touches: Emitter<Touch>;
  readonly terrain: Terrain;
  readonly crowd: Crowd;
  /** Only while the inspector is open. */
  probe?: Probe;
}
