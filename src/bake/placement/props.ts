import { heightAt } from '../../content/heightfield.ts';
import type { Level } from '../../content/level.ts';
import { isInPool, isMobile, type PropRules } from '../../content/placed-props.ts';
import type { BakedGround } from './index.ts';

/** What something that floats needs under it. */
const DRAUGHT_METRES = 0.3;

export function floatingFault(
  { at }: PropRules,
  { landscape, pools }: Level,
  { heightfield }: BakedGround,
): string | null {
  const pool = pools.find((each) => isInPool(each, ...at));
  const surface = pool ? Math.max(pool.surfaceMetres, pool.toMetres ?? -Infinity) : landscape.waterLevelMetres;
  const depth = surface - heightAt(heightfield, ...at);
  return depth < DRAUGHT_METRES ? `is aground: it needs ${DRAUGHT_METRES} m of water` : null;
}

/** What would keep a prop's traits from ever working. */
export function traitFault({ traits, when, model, at, on }: PropRules): string | null {
  if (model === null && (isMobile(traits) || traits.floating)) return 'is a level object, which cannot move or float';
  const isMechanism = traits.door || traits.fan || traits.lift;
  if (traits.railed && !traits.railed.stops.some(([x, z]) => x === at[0] && z === at[1]))
    return 'is railed, and must be placed at one of its "stops"';
  if (traits.emitter && !on && when === undefined) return 'is an emitter, and needs "on" or a "when" to power it';
  if (isMechanism && when === undefined) return 'is a mechanism, and needs a "when" to power it';
  if (!isMechanism && !traits.emitter && when !== undefined)
    return 'has a "when", but is no door, fan, lift or emitter';
  if ((traits.door || traits.lift || traits.pushed) && !traits.solid) return 'must be solid, to be a door or to move';
  return traits.lift && traits.pushed ? 'cannot be both a lift and pushed' : null;
}
