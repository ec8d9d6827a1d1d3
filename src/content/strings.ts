import { Emitter } from '../core/events.ts';

/** The key of a string in `assets/strings`. */
export type TextKey = string;
export type Strings = Readonly<Record<string, string | undefined>>;
export type TextValues = Readonly<Record<string, string | number>>;

/** What the game is read in. */
export interface Language {
  /** As in the names of its files and the page's `lang`. */
  code: string;
  strings: Strings;
  /** Makes the words round a placeholder agree with what was filled in. */
  agree?(filled: string): string;
  /** Translates English that has no key. */
  translate?(english: string): string;
  /** How many English letters one of its own says as much as. It paces typing and reading. */
  lettersWorth: number;
  /** The addresses of fonts for the letters that the Latin fonts lack. */
  fonts?: Record<'text' | 'title', string>;
}

const PLACEHOLDER = /\{(\w+)\}/g;
const NO_VALUES: TextValues = {};

/** One table from the files of a language. */
export function gather(files: Record<string, Strings>): Strings {
  return Object.assign(Object.create(null), ...Object.values(files));
}

/** What only the screens show is added when they come. */
export const ENGLISH: Language = {
  code: 'en',
  lettersWorth: 1,
  // A tool that runs outside Vite has no globs, and shows no strings.
  strings: gather(
    import.meta.env
      ? import.meta.glob<Strings>(['../../assets/strings/en.json', '../../assets/strings/*.en.json'], {
          eager: true,
          import: 'default',
        })
      : {},
  ),
};

/** `changed` comes once the strings are the new language's, and `failed` when a language could not be fetched. */
export const languageEvents = new Emitter<{ type: 'changed' } | { type: 'failed' }>();

let spoken = ENGLISH;

/** The language in use. */
export function language(): Language {
  return spoken;
}

/** Puts a language that has been fetched into use. */
export function speak(next: Language): void {
  if (next === spoken) return;
  spoken = next;
  languageEvents.emit({ type: 'changed' });
}

/** A string from `assets/strings`, with each `{name}` filled in. One that is not translated is in English. */
export function text(key: TextKey, values: TextValues = NO_VALUES): string {
  const words = textOr(key, key);
  return values === NO_VALUES ? words : fill(words, values);
}

/** Words with each `{name}` filled in. */
export function fill(words: string, values: TextValues): string {
  const filled = words.replace(PLACEHOLDER, (placeholder, name: string) => String(values[name] ?? placeholder));
  return spoken.agree?.(filled) ?? filled;
}

/** For keys made from data, such as a level's name, which may have no string. */
export function textOr(key: string, fallback: string): string {
  return spoken.strings[key] ?? ENGLISH.strings[key] ?? fallback;
}

/** English that has no key, such as a level's names and signs or a refusal, in the language in use if it has the phrase. */
export function translated(english: string): string {
  return spoken.translate?.(english) ?? english;
}
