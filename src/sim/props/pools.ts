import { isInPool } from '../../content/placed-props.ts';
import { approach } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import type { WorldState } from '../state.ts';
import { wake } from './phases.ts';
import type { PoolState, Prop } from './state.ts';

const METRES_PER_SECOND = 1.5;

/** The height of the water's surface at a place: its pool's, or else the sea's. */
export function waterLevelAt({ props: { pools, seaMetres } }: Pick<WorldState, 'props'>, x: number, z: number): number {
  for (let i = 0; i < pools.length; i++) if (isInPool(pools[i].rules, x, z)) return pools[i].surfaceMetres;
  return seaMetres;
}

/** Sets a pool making for the level that goes with its signal. */
export function aimPool({ state, events }: Battlefield, pool: PoolState, isPowered: boolean): void {
  const { at, surfaceMetres, toMetres = surfaceMetres } = pool.rules;
  const goalMetres = isPowered ? toMetres : surfaceMetres;
  if (goalMetres === pool.goalMetres) return;
  const position = vec3(at[0], pool.surfaceMetres, at[1]);
  events.emit({ type: 'poolMoved', tick: state.tick, rises: goalMetres > pool.goalMetres, position });
  pool.goalMetres = goalMetres;
}

/** One tick of the pools' rising and falling, which wakes what floats on them. */
export function movePools(field: Battlefield): void {
  const { pools, all } = field.state.props;
  let isMoving = false;
  for (let i = 0; i < pools.length; i++) {
    const pool = pools[i];
    pool.previousSurfaceMetres = pool.surfaceMetres;
    if (pool.surfaceMetres === pool.goalMetres) continue;
    pool.surfaceMetres = approach(pool.surfaceMetres, pool.goalMetres, METRES_PER_SECOND * TICK_SECONDS);
    isMoving = true;
  }
  for (let i = 0; isMoving && i < all.length; i++) if (all[i].rules.traits.floating?.rises) wake(field, all[i]);
}

export function settlePools({ props }: WorldState): void {
  for (const pool of props.pools) pool.surfaceMetres = pool.goalMetres;
}

/** Keeps a prop on the surface, or on the bed if there is no water. */
export function bob(state: WorldState, { position, home }: Prop): void {
  position.y = Math.max(home.y, waterLevelAt(state, position.x, position.z));
}
