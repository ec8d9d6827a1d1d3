import type { JSX } from 'preact';
import { dismissKey } from '../../keys.tsx';
import { useBackdrop } from '../../kit/backdrop.ts';
import { Button, Scroll, useKeyboardFocus } from '../../kit/index.ts';
import { text, translated } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';

export default function Sign({ host }: ScreenProps): JSX.Element | null {
  const { fixtures, readingIndex } = host.game.state;
  const rules = fixtures[readingIndex]?.rules;
  const close = (): void => host.stopReading();
  const dialog = useKeyboardFocus<HTMLDivElement>();
  const backdrop = useBackdrop(close);
  if (rules?.kind !== 'sign') return null;
  const [title, words] = [translated(rules.title), translated(rules.text)];
  return (
    <div class="screen sign" {...backdrop}>
      <div class="dialog paper" role="dialog" aria-modal="true" aria-label={title} ref={dialog}>
        <h2 class="flourish">{title}</h2>
        <Scroll class="dialog-body">{words}</Scroll>
        <Button look="primary" code={dismissKey()} autofocus onClick={close}>
          {text('sign.close')}
        </Button>
      </div>
    </div>
  );
}
