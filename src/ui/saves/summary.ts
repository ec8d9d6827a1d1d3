import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { SavedGame } from '../../sim/game.ts';
import { figure, language, text, textOr } from '../text.ts';

/** One line that tells a journey from another. */
export function summaryOf({ level, progress }: SavedGame): string {
  const minutes = Math.floor(progress.playedTicks / TICKS_PER_SECOND / 60);
  const time = text(minutes < 60 ? 'save.minutes' : 'save.hours', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
  return text('save.summary', { place: textOr(`level.${level}`, level), time, coins: figure(progress.coins) });
}

export function dateOf(savedAt: number): string {
  const { code } = language();
  // The browser's own region is kept, where it has one for the language.
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === code) ?? code;
  return new Date(savedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
