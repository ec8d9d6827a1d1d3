import type { Rarity, Slot } from '../../content/items/item.ts';
import type { Vec3 } from '../../core/vector.ts';

/** How something came to the party. */
export type Source = 'drop' | 'gathered' | 'reward' | 'trade' | 'given';

/** Why food or a potion cannot be used: there is none, the cooldown runs, it would do nothing, she is down, or the bag was left behind. */
export type Hindrance = 'none' | 'cooling' | 'needless' | 'fallen' | 'bare';

export type ItemsHappening =
  | { type: 'itemGained'; item: string; count: number; source: Source }
  | { type: 'coinsGained'; coins: number; source: Source }
  | { type: 'experienceGained'; amount: number }
  | { type: 'levelledUp'; level: number; actor: number }
  /** A drop has come to the ground, or to the hero. An `item` of `null` is coins. */
  | { type: 'dropped' | 'pickedUp'; item: string | null; count: number; rarity: Rarity; position: Vec3 }
  | { type: 'itemUsed'; item: string; actor: number }
  /** A quick slot was pressed in vain. `item` is `null` if nothing is set there. */
  | { type: 'itemRefused'; item: string | null; why: Hindrance }
  | { type: 'equipped' | 'unequipped'; item: string; slot: Slot }
  | { type: 'perkFired'; name: string; actor: number };
