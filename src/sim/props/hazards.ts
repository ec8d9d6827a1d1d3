import type { Element } from '../../content/elements.ts';
import type { Blow } from '../../content/moves.ts';
import { copyVec, type Vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { receiveHit } from '../combat/damageable.ts';
import { blankHit, FORCELESS, type Hit, loadHit } from '../combat/hit.ts';
import { levelValue } from '../elements/strength.ts';
import { type Actor, actorById } from '../state.ts';

/** A way in which the world hurts. Its blow's `damageScale` is times the victim's level value. */
export interface Hazard {
  element: Element;
  blow: Blow;
  delivery: Hit['delivery'];
}

function hazard(element: Element, delivery: Hit['delivery'], blow: Partial<Blow>): Hazard {
  return { element, delivery, blow: { ...FORCELESS, ...blow } };
}

export const HAZARDS = {
  grassFire: hazard('fire', 'lingering', { damageScale: 0.6, cooldownTag: 'grass-fire' }),
  surge: hazard('lightning', 'lingering', { damageScale: 1.2, poiseDamage: 30 }),
  explosion: hazard('fire', 'thrown', {
    gauge: 2,
    poiseDamage: 120,
    knockbackMetres: 3.5,
    launchMetres: 1.4,
    hitStopTicks: 4,
    stopsCamera: true,
  }),
};

const hit = blankHit('lingering');

/** Hurts either side alike. Whoever set it off is the attacker only to the other side. */
export function afflict(
  field: Battlefield,
  victim: Actor,
  { element, blow, delivery }: Hazard,
  from: { readonly position: Vec3; readonly sourceId: number },
  strength = 1,
): void {
  if (victim.health.ward === 'immune') return;
  const culprit = actorById(field.state, from.sourceId);
  const sourceId = culprit && culprit.team !== victim.team ? culprit.id : 0;
  const damage = strength * levelValue(field.content.reactions, victim.level);
  loadHit(hit, sourceId, damage, blow, element);
  copyVec(hit.origin, from.position);
  hit.delivery = delivery;
  hit.direction = yawTowards(from.position, victim.position);
  receiveHit(field, victim, hit);
}
