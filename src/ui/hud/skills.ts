import type { Element } from '../../content/elements.ts';
import { type Fighter, slotCount, slotElement, slotName } from '../../content/fighter.ts';
import { type IconName, isIconName } from '../icon.tsx';
import { nameOf, text } from '../text.ts';

/** One of the skills that a fighter chooses between, as the HUD shows it. */
export interface SkillSign {
  id: string;
  words: string;
  icon: IconName;
  element: Element;
}

/** By model. */
const WEAPONS: Record<string, IconName> = { ranger: 'bow', mage: 'staff' };

/** By slot. A skill that has no icon under its own name shows its element's. */
export function skillSigns(fighter: Fighter): SkillSign[] {
  return Array.from({ length: slotCount(fighter) }, (_, slot) => {
    const id = slotName(fighter, slot);
    const element = slotElement(fighter, slot);
    const words = id === element ? text(`element.${element}`) : nameOf('skill', id);
    return { id, words, icon: isIconName(id) ? id : element, element };
  });
}

/** The attack button shows the fighter's weapon. */
export function attackIcon({ model }: Fighter): IconName {
  return Object.hasOwn(WEAPONS, model) ? WEAPONS[model] : 'attack';
}
