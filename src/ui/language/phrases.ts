import { fill, type Strings } from '../../content/strings.ts';

const PLACEHOLDER = /\\\{(\w+)\\\}/g;

/**
 * Returns the way to translate by a table of English phrases. A placeholder in a phrase stands for any words,
 * which are translated in their turn. What the table lacks stays as it is.
 */
export function phraseBook(phrases: Strings): (english: string) => string {
  const exact = new Map(Object.entries(phrases));
  const patterns = [...exact].flatMap(([phrase, words = '']) =>
    phrase.includes('{') ? { words, shape: shapeOf(phrase) } : [],
  );
  function byPattern(english: string): string {
    for (const { shape, words } of patterns) {
      const found = shape.exec(english)?.groups;
      if (found)
        return fill(words, Object.fromEntries(Object.entries(found).map(([name, part]) => [name, translate(part)])));
    }
    return english;
  }
  const translate = (english: string): string => exact.get(english) ?? byPattern(english);
  return translate;
}

function shapeOf(phrase: string): RegExp {
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${literal.replace(PLACEHOLDER, '(?<$1>.+?)')}$`);
}
