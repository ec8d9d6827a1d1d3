import type { JSX } from 'preact';
import { languageEvents } from '../../content/strings.ts';
import { useRefreshOn } from '../kit/refresh.ts';
import type { SettingsRow } from '../settings/row.tsx';
import { text } from '../text.ts';
import { isLanguageMissing } from './index.ts';

/** Says why the game is not in the language that is chosen. */
function MissingLanguage(): JSX.Element | null {
  useRefreshOn(languageEvents, 'failed');
  return isLanguageMissing() ? (
    <p class="warning" role="alert">
      {text('language.failed')}
    </p>
  ) : null;
}

export default { group: 'game', Row: MissingLanguage } satisfies SettingsRow;
