import { clamp } from '../../core/maths.ts';
import { dealDamage } from '../combat/damage.ts';
import { GRAVITY } from '../combat/impact.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';

/** Damage that nobody dealt, and that no defence lessens. */
export function hurtByTheWorld(site: Site, character: Character, amount: number): void {
  if (amount <= 0) return;
  dealDamage(site, character, {
    sourceId: 0,
    amount,
    element: null,
    critical: false,
    reaction: null,
    origin: character.position,
    direction: character.yaw,
    stopsCamera: true,
  });
}

/** Hurts a character who meets the ground too fast, unless it was only following the player down. */
export function takeFall(site: Site, character: Character, metresPerSecond: number): void {
  if (character.id !== site.state.heroId) return;
  const [safe, fatal] = character.rules.fallMetres;
  const dropMetres = (metresPerSecond * metresPerSecond) / (2 * GRAVITY);
  hurtByTheWorld(site, character, character.stats.values.maxHp * clamp((dropMetres - safe) / (fatal - safe), 0, 1));
}
