import { type Item, RARITIES } from '../../content/items/item.ts';

/** An item's rarity as the kit counts it, from 1 to 5. */
export const starsOf = ({ rarity }: Item): number => RARITIES.indexOf(rarity) + 1;
