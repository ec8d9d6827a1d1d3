import type { Battlefield } from '../battlefield.ts';
import { heal } from '../combat/body.ts';
import { levelOf } from './levels.ts';
import { fightersOf, refit } from './outfit.ts';

export { levelOf, levelProgress } from './levels.ts';

/** Adds to the party's experience. A new level heals all who stand. */
export function gainExperience(field: Battlefield, amount: number): void {
  const { state, content, events } = field;
  const { progress, tick } = state;
  if (amount === 0) return;
  const before = levelOf(content.items, progress);
  progress.items.experience += amount;
  events.emit({ type: 'experienceGained', tick, amount });
  const level = levelOf(content.items, progress);
  if (level === before || state.items.isBare) return;
  refit(field);
  for (const fighter of fightersOf(field)) heal(fighter, Infinity);
  events.emit({ type: 'levelledUp', tick, level, actor: state.heroId });
}
