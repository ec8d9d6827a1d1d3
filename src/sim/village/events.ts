import type { Vec3 } from '../../core/vector.ts';

export type VillageHappening =
  /** To a villager or a waiting companion. A listener that has something to say sets `state.activity` at once. */
  | { type: 'spokenTo'; actor: number; kind: string }
  /** A villager has waved to the hero, or within her hearing has struck an anvil or a string. */
  | { type: 'greeted' | 'villagerWorked'; actor: number; kind: string; position: Vec3 };
