import type { Attack } from '../../content/species.ts';
import type { Battlefield } from '../battlefield.ts';
import { isShielded } from '../combat/damageable.ts';
import type { Actor, Monster } from '../state.ts';

/** An ally with less than this share of its hit points is worth healing. */
const WOUNDED_SHARE = 0.7;

const near: Actor[] = [];

/** Whether it opens with something that reaches a target whom no walk does. */
export function isThrown({ moves }: Attack): boolean {
  return moves[0].projectile !== undefined || moves[0].zone?.at === 'target';
}

/** Whether it only does good to its own side. Such a one waits for no turn, and needs no sight of a foe. */
export function isSupport({ moves }: Attack): boolean {
  const { strike, projectile, zone, boon } = moves[0];
  return !strike && !projectile && !zone?.blow && (boon ?? zone?.boon) !== undefined;
}

function hasWoundedAlly({ crowd }: Battlefield, monster: Monster, { moves }: Attack): boolean {
  crowd.within(monster.position, moves[0].boon?.radiusMetres ?? moves[0].zone?.radiusMetres ?? 0, near);
  for (let i = 0; i < near.length; i++) {
    const ally = near[i];
    if (ally.type !== 'monster' || ally.rules.temper === 'inert' || ally.rules.boss) continue;
    if (ally.health.hp < ally.stats.values.maxHp * WOUNDED_SHARE) return true;
  }
  return false;
}

/** What each `when` of an attack asks. */
export const CONDITIONS: Record<Attack['when'], (field: Battlefield, monster: Monster, attack: Attack) => boolean> = {
  always: () => true,
  allyWounded: hasWoundedAlly,
  unwarded: (_field, monster) => monster.barrier.element === null,
  shielded: (_field, monster) => isShielded(monster),
  unshielded: (_field, monster) => !isShielded(monster),
};
