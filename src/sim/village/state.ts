import type { VillagerRules } from '../../content/village/index.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Character } from '../character/state.ts';

/** A character who lives here. It is kept out of `state.characters`, so fights and the party never meet it. */
export interface Villager extends Character {
  manner: VillagerRules;
  /** Its post, or the node that it starts at. */
  home: Vec3;
  /** Whether a quest has it away from its usual life. */
  errand: 'none' | 'sent' | 'following' | 'homing';
  /** The place that it was last sent to, and the walkable ground nearest to that. */
  sentTo: Vec3;
  waitsAt: Vec3;
  /** When it may next wave. */
  greetTick: number;
  /** How long it has stood by for a hero who could speak to it. */
  heededTicks: number;
}

/** What the interact button would do. */
export interface Prompt {
  /** `fixture`, `person` or the kind of some other `Offers`; empty for nothing. */
  kind: string;
  /** Which one of that kind. */
  id: number;
  /** Keys of the strings: the deed, and the name that fills its `{name}`, if it has one. */
  label: string;
  name: string;
  icon: string;
}

export interface VillageState {
  people: Villager[];
  /** The villager or waiting companion whom the hero is talking to, or 0. */
  partnerId: number;
  prompt: Prompt;
}

export function createVillageState(): VillageState {
  return { people: [], partnerId: 0, prompt: { kind: '', id: 0, label: '', name: '', icon: '' } };
}
