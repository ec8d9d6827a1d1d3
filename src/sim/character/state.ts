import type { PartyStrategy, StrategyName } from '../../content/companions.ts';
import type { Element } from '../../content/elements.ts';
import type { Fighter } from '../../content/fighter.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Body } from '../combat/state.ts';
import type { Mind } from './strategies/mind.ts';
import type { TraversalState } from './traversal.ts';

export type CharacterState =
  | 'idle'
  | 'walk'
  | 'run'
  | 'sprint'
  | 'jump'
  | 'fall'
  | 'attack'
  | 'charge'
  | 'plunge'
  | 'skill'
  | 'burst'
  | 'blink'
  | 'guard'
  | 'climb'
  | 'glide'
  | 'swim'
  | 'hit'
  | 'stunned'
  | 'dead';

/** Uses that refill one at a time, such as blinks. */
export interface Charges {
  count: number;
  refillTicksLeft: number;
}

export interface Cooldown {
  ticksLeft: number;
  totalTicks: number;
}

/** The control manager's memory. */
export interface ControlState {
  airTicks: number;
  jumpBufferTicksLeft: number;
  blinkBufferTicksLeft: number;
  blinkYaw: number;
  blinkStart: Vec3;
  /** Whether this blink has slowed the enemies already. */
  blinkRewarded: boolean;
  parryTicksLeft: number;
  parryCooldownTicksLeft: number;
  staminaRestTicksLeft: number;
  /** Out of breath: no sprinting until some stamina is back. */
  winded: boolean;
  /** The normal of the ground, or of the steep face that it is sliding down. */
  groundNormal: Vec3;
  sliding: boolean;
  /** How long it has been caught between steep faces. */
  wedgedTicks: number;
  /** The index of the platform underfoot, or -1. */
  platformIndex: number;
  safePosition: Vec3;
}

/** The attack manager's memory. */
export interface AttackState {
  attackBufferTicksLeft: number;
  skillBufferTicksLeft: number;
  burstBufferTicksLeft: number;
  heldTicks: number;
  aimedTicks: number;
  /** While it runs, another press of the switch button advances at once. */
  successionTicksLeft: number;
  /** A press of the switch button is waiting for its cooldown. */
  switchWaits: boolean;
  /** When a blow, and a reaction, can next give energy. */
  chargeTicks: { hit: number; reaction: number };
}

/** Heroes, companions and villagers. Its `targetId` is the soft or hard lock. */
export interface Character extends Body<Fighter, CharacterState> {
  type: 'character';
  strategy: StrategyName;
  /** The strategy that it has, or is handed back, while another fighter is played. */
  unplayedStrategy: Exclude<PartyStrategy, 'playable'>;
  /** One who is `waiting` has yet to be recruited, and takes no part in anything. A `resident` is a villager. */
  membership: 'member' | 'waiting' | 'resident';
  /** A burst needs it full. */
  energy: number;
  /** Above 0 in battle stance. */
  battleTicksLeft: number;
  /** Facing a near target while stepping in any direction. */
  strafing: boolean;
  /** The target was chosen by the player. */
  lockedOn: boolean;
  stamina: number;
  blinkCharges: Charges;
  /** How long the clip that plays over its state has left, and how long it is in all. */
  gesture: Cooldown;
  /** 0, or the strike under way counted from 1. */
  comboStep: number;
  element: Element;
  switchCooldown: Cooldown;
  skillCooldowns: Record<Element, Cooldown>;
  /** For a fighter with skills of its own: which is chosen, and their cooldowns. */
  ownSlot: number;
  ownCooldowns: Cooldown[];
  /** The slot that the player left chosen, which is given back with control. */
  playedSlot: number;
  /** The element on the blade. */
  enchant: Element | null;
  enchantTicksLeft: number;
  control: ControlState;
  traversal: TraversalState;
  attack: AttackState;
  mind: Mind;
}
