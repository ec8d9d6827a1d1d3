import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { languageEvents } from '../../content/strings.ts';
import type { SettingsRow } from '../settings/row.tsx';
import { text } from '../text.ts';
import { isLanguageMissing } from './index.ts';

/** Says why the game is not in the language that is chosen. */
function MissingLanguage(): JSX.Element | null {
  const [, refresh] = useReducer((revision: number, _event: unknown) => revision + 1, 0);
  useEffect(() => languageEvents.on('failed', refresh), []);
  return isLanguageMissing() ? (
    <p class="warning" role="alert">
      {text('language.failed')}
    </p>
  ) : null;
}

export default { group: 'game', Row: MissingLanguage } satisfies SettingsRow;
