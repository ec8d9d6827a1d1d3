import { firstSpoken, setLanguage } from '../ui/language/index.ts';

interface LanguageSetting {
  values: { language: string };
  events: { on(type: 'changed', listener: (event: { name: string }) => void): unknown };
}

/** Fetches the language that `index.html` chose for the cover, before anything else is said. */
export function speakAsTheCover(): Promise<void> {
  return setLanguage(firstSpoken([document.documentElement.lang]));
}

/** Keeps the game in the setting's language, or in the browser's while the setting is `auto`. */
export function followLanguage(settings: LanguageSetting): void {
  const follow = (): void => void setLanguage(firstSpoken([settings.values.language, ...navigator.languages]));
  settings.events.on('changed', ({ name }) => name === 'language' && follow());
  window.addEventListener('languagechange', follow);
  follow();
}
