import { heightAt } from '../../../src/content/heightfield.ts';
import type { Level } from '../../../src/content/level.ts';
import { isMobile, type PropRules } from '../../../src/content/placed-props.ts';
import type { BakedGround } from './index.ts';

/** What something that floats needs under it. */
const DRAUGHT_METRES = 0.3;

export function floatingFault({ at }: PropRules, { landscape }: Level, { heightfield }: BakedGround): string | null {
  const depth = landscape.waterLevelMetres - heightAt(heightfield, ...at);
  return depth < DRAUGHT_METRES ? `is aground: it needs ${DRAUGHT_METRES} m of water` : null;
}

/** What would keep a prop's traits from ever working. */
export function traitFault({ traits, when, model }: PropRules): string | null {
  if (model === null && (isMobile(traits) || traits.floating)) return 'is a level object, which cannot move or float';
  const isMechanism = traits.door || traits.fan || traits.lift;
  if (isMechanism && when === undefined) return 'is a mechanism, and needs a "when" to power it';
  if (!isMechanism && when !== undefined) return 'has a "when", but is no door, fan or lift';
  if ((traits.door || traits.lift || traits.pushed) && !traits.solid) return 'must be solid, to be a door or to move';
  return traits.lift && traits.pushed ? 'cannot be both a lift and pushed' : null;
}
