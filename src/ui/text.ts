import { language, textOr } from '../content/strings.ts';

export { language, type TextKey, text, textOr, translated } from '../content/strings.ts';

/** What a species, an item, a fighter or a skill is called. One with no string is called by its id, as words. */
export function nameOf(group: 'species' | 'item' | 'fighter' | 'skill', id: string): string {
  const words = id.replace(/-|(?=[A-Z])/g, ' ').toLowerCase();
  return textOr(`${group}.${id}`, words.charAt(0).toUpperCase() + words.slice(1));
}

const figureFormats: Record<string, Intl.NumberFormat> = {};

/** A number as it is shown: in groups, and to a tenth at most. */
export function figure(value: number): string {
  const { code } = language();
  figureFormats[code] ??= new Intl.NumberFormat(code, { maximumFractionDigits: 1 });
  return figureFormats[code].format(value);
}
