import type { JSX } from 'preact';
import { ACTION_KEYS } from '../../../input/bindings.ts';
import { Key } from '../../keys.tsx';
import { useBackdrop } from '../../kit/backdrop.ts';
import { useKeyboardFocus } from '../../kit/focus.ts';
import { text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';

export default function Sign({ host }: ScreenProps): JSX.Element | null {
  const { fixtures, readingIndex } = host.game.state;
  const rules = fixtures[readingIndex]?.rules;
  const close = (): void => host.stopReading();
  const dialog = useKeyboardFocus<HTMLDivElement>();
  const backdrop = useBackdrop(close);
  if (rules?.kind !== 'sign') return null;
  const { title, text: words } = rules;
  return (
    <div class="screen sign" {...backdrop}>
      <div class="paper" role="dialog" aria-modal="true" aria-label={title} ref={dialog}>
        <h2>{title}</h2>
        <p>{words}</p>
        <button type="button" class="pill" onClick={close}>
          <Key code={ACTION_KEYS.interact[0]} />
          {text('sign.close')}
        </button>
      </div>
    </div>
  );
}
