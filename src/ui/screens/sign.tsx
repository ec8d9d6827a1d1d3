import type { JSX } from 'preact';
import { ACTION_KEYS } from '../../input/bindings.ts';
import { Key } from '../keys.tsx';
import { text } from '../text.ts';
import { useBackdrop } from './backdrop.ts';
import { useKeyboardFocus } from './focus.ts';

interface Props {
  title: string;
  words: string;
  close(): void;
}

export function Sign({ title, words, close }: Props): JSX.Element {
  const dialog = useKeyboardFocus<HTMLDivElement>();
  return (
    <div class="screen sign" {...useBackdrop(close)}>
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
