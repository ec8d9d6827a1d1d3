import bestiary from '../../assets/strings/bestiary.en.json';
import bosses from '../../assets/strings/bosses.en.json';
import descent from '../../assets/strings/descent.en.json';
import general from '../../assets/strings/en.json';
import items from '../../assets/strings/items.en.json';
import quests from '../../assets/strings/quests.en.json';
import saves from '../../assets/strings/saves.en.json';
import screens from '../../assets/strings/screens.en.json';
import shrines from '../../assets/strings/shrines.en.json';
import sound from '../../assets/strings/sound.en.json';
import trades from '../../assets/strings/trades.en.json';
import village from '../../assets/strings/village.en.json';
import world from '../../assets/strings/world.en.json';

const english = {
  ...general,
  ...bestiary,
  ...bosses,
  ...sound,
  ...items,
  ...trades,
  ...village,
  ...quests,
  ...shrines,
  ...descent,
  ...screens,
  ...saves,
  ...world,
};

export type TextKey = keyof typeof english;

/** A string from `assets/strings`, with each `{name}` filled in. */
export function text(key: TextKey, values: Record<string, string | number> = {}): string {
  return english[key].replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** For keys made from data, such as a level's name, which may have no string. */
export function textOr(key: string, fallback: string): string {
  return Object.hasOwn(english, key) ? text(key as TextKey) : fallback;
}

/** What a species, an item, a fighter or a skill is called. One with no string is called by its id, as words. */
export function nameOf(group: 'species' | 'item' | 'fighter' | 'skill', id: string): string {
  const words = id.replace(/-|(?=[A-Z])/g, ' ').toLowerCase();
  return textOr(`${group}.${id}`, words.charAt(0).toUpperCase() + words.slice(1));
}

const FIGURES = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

/** A number as it is shown: in groups, and to a tenth at most. */
export function figure(value: number): string {
  return FIGURES.format(value);
}
