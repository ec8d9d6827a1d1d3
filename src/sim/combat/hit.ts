import type { Element } from '../../content/elements.ts';
import { type Blow, elementOf } from '../../content/moves.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';

/** A blow that hurts, but moves and stops nobody, for others to be made from. */
export const FORCELESS: Blow = {
  damageScale: 1,
  gauge: 1,
  poiseDamage: 0,
  knockbackMetres: 0,
  launchMetres: 0,
  stunTicks: 0,
  hitStopTicks: 0,
  stopsCamera: false,
};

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
  /**
   * By hand, thrown, from a zone that strikes once, or from one that lingers.
   * Only the first can be parried, and the last two cannot be blocked.
   */
  delivery: 'melee' | 'thrown' | 'blast' | 'lingering';
  /** Knockback, stun and hit-stop. */
  blow: Blow;
}

/** A hit to be filled in, again and again, by `loadHit`. */
export function blankHit(delivery: Hit['delivery']): Hit {
  const blow = null as unknown as Blow;
  return {
    sourceId: 0,
    amount: 0,
    direction: 0,
    origin: vec3(),
    element: null,
    gauge: 0,
    cooldownTag: null,
    delivery,
    blow,
  };
}

/** Makes a hit that of a blow, by an attacker whose damage stat is `damage`. Its origin and direction stay as they were. */
export function loadHit(hit: Hit, sourceId: number, damage: number, blow: Blow, element: Element | null): Hit {
  hit.sourceId = sourceId;
  hit.amount = damage * blow.damageScale;
  hit.element = element;
  hit.gauge = element ? blow.gauge : 0;
  hit.cooldownTag = blow.cooldownTag ?? null;
  hit.blow = blow;
  return hit;
}

/** A new hit from a point, whose blow names its element. It pushes along yaw 0 until it is aimed. */
export function createHit(sourceId: number, damage: number, blow: Blow, origin: Vec3, delivery: Hit['delivery']): Hit {
  const hit = loadHit(blankHit(delivery), sourceId, damage, blow, elementOf(blow, { element: null }));
  hit.origin = origin;
  return hit;
}
