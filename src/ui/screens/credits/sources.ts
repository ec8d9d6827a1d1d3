import { text } from '../../text.ts';

const SOURCES = ['icons', 'fonts', 'libraries'] as const;

/** Whose work the game uses, for the menu's page and the ending's roll. */
export function creditLines(): [what: string, by: string][] {
  return SOURCES.map((name) => [text(`credits.${name}`), text(`credits.${name}.by`)]);
}
