import { ENGLISH, type Language, language, languageEvents, speak } from '../../content/strings.ts';
import { addFonts } from './fonts.ts';

/** A language is fetched when it is first wanted. Its built files are named after its module, `language-CODE`. */
const FETCHERS = {
  en: async () => ENGLISH,
  ko: async () => (await import('./language-ko.ts')).KOREAN,
} satisfies Record<string, () => Promise<Language>>;

export type LanguageCode = keyof typeof FETCHERS;

/** The values of the setting. `auto` follows the browser. */
export const LANGUAGE_CHOICES = ['auto', ...(Object.keys(FETCHERS) as LanguageCode[])] as const;

/** The first of these language tags, such as `ko-KR`, that the game speaks, or else English. */
export function firstSpoken(tags: readonly string[]): LanguageCode {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code): code is LanguageCode => Object.hasOwn(FETCHERS, code)) ?? 'en';
}

let wanted: LanguageCode = 'en';
let missing: LanguageCode | null = null;

/** Whether the language that is wanted could not be fetched. */
export function isLanguageMissing(): boolean {
  return missing === wanted;
}

/** Fetches a language and puts it into use. If it cannot be fetched the present one stays, so this never rejects. */
export async function setLanguage(code: LanguageCode): Promise<void> {
  wanted = code;
  const fetched = await FETCHERS[code]().catch(() => null);
  if (wanted !== code) return;
  missing = fetched ? null : code;
  const next = fetched ?? language();
  addFonts(next);
  document.documentElement.lang = next.code;
  speak(next);
  if (!fetched) languageEvents.emit({ type: 'failed' });
}
