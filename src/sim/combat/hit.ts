import type { Element } from '../../content/elements.ts';
import type { Blow } from '../../content/moves.ts';
import type { Vec3 } from '../../core/vector.ts';

/** One blow on its way to a target. */
export interface Hit {
  sourceId: number;
  /** Damage before reactions, critical hits, defence and resistance. */
  amount: number;
  /** The yaw along which it pushes. */
  direction: number;
  origin: Vec3;
  /** `null` is physical. */
  element: Element | null;
  gauge: number;
  /** Hits with the same tag share the elemental internal cooldown; `null` always applies. */
  cooldownTag: string | null;
  /** By hand, thrown, or from something that lingers on the ground. Only the first can be parried; the last cannot be blocked. */
  delivery: 'melee' | 'thrown' | 'lingering';
  /** Knockback, stun and hit-stop. */
  blow: Blow;
}

/** A blow from a point, by an attacker whose damage stat is `damage`. It pushes along yaw 0 until it is aimed. */
export function createHit(sourceId: number, damage: number, blow: Blow, origin: Vec3, delivery: Hit['delivery']): Hit {
  return {
    sourceId,
    amount: damage * blow.damageScale,
    direction: 0,
    origin,
    element: blow.element ?? null,
    gauge: blow.element ? blow.gauge : 0,
    cooldownTag: blow.cooldownTag ?? null,
    delivery,
    blow,
  };
}
