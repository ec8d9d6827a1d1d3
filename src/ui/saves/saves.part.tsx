import './mark.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { HudPart, PartProps } from '../hud/part.ts';
import { Icon } from '../icon.tsx';
import { text } from '../text.ts';
import { useStatus } from './use-status.ts';

/** Every coin is a gain, and the word would never be off the screen. */
const QUIET_MILLISECONDS = 60_000;

/** "Saved" comes and goes after a gain, now and then. "Not saved" stays for as long as it is so. */
function Mark({ host }: PartProps): JSX.Element | null {
  const status = useStatus(host.saves);
  const gainedAt = useRef(0);
  if (status?.kind === 'failed') {
    return (
      <p class="save-mark" data-status="failed">
        <Icon name="close" />
        {text('save.status.failed')}
      </p>
    );
  }
  if (status?.kind === 'saved' && status.isGain && status.savedAt - gainedAt.current > QUIET_MILLISECONDS)
    gainedAt.current = status.savedAt;
  if (gainedAt.current === 0) return null;
  return (
    <p class="save-mark" data-status="saved" key={gainedAt.current}>
      <Icon name="check" />
      {text('save.status.saved')}
    </p>
  );
}

export default {
  Mark,
  hear(notices, { saves }) {
    let told = '';
    saves.events.on('changed', () => {
      const { status } = saves;
      const cause = status?.kind === 'failed' ? status.error.message : '';
      if (cause && cause !== told) notices.add('chip', text('save.warning', { cause }));
      told = cause;
    });
  },
} satisfies HudPart;
