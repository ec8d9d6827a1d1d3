import type { Perk } from '../../content/items/effect.ts';
import { toTicks } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Cooldown } from '../character/state.ts';

const COOLDOWN_TICKS = toTicks(10);

/** Something that has fallen, and is counted in `progress.items.lying` until it is picked up. */
export interface Drop {
  id: number;
  /** `null` is coins. */
  item: string | null;
  count: number;
  /** It arcs from `from` to `to`, lies there, and is drawn to the hero. */
  phase: 'flying' | 'lying' | 'drawn' | 'taken';
  /** In this phase. It is below 0 while it waits its turn to pop out. */
  phaseTicks: number;
  from: Vec3;
  to: Vec3;
  position: Vec3;
  previousPosition: Vec3;
}

export interface ItemsState {
  drops: Drop[];
  /** Shared by all food and potions, in battle. */
  cooldown: Cooldown;
  /** Those of what is worn. One that `isDue` takes effect at the end of the tick. */
  perks: { rules: Perk; isDue: boolean }[];
  /** By a perk's name, so that changing gear does not bring it back sooner. */
  perkReadyTicks: Record<string, number>;
  /** The party has left its levels, gear and bag behind, and gains nothing. */
  isBare: boolean;
}

export function createItemsState(): ItemsState {
  return {
    drops: [],
    cooldown: { ticksLeft: 0, totalTicks: COOLDOWN_TICKS },
    perks: [],
    perkReadyTicks: {},
    isBare: false,
  };
}
