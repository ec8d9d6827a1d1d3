import anvil from 'game-icon:anvil';
import door from 'game-icon:exit-door';
import skipIcon from 'game-icon:fast-forward-button';
import flask from 'game-icon:round-bottom-flask';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MENU_KEY } from '../../../input/bindings.ts';
import { LEAVE } from '../../../sim/quests/scripts.ts';
import type { Choice, Talk } from '../../../sim/quests/state.ts';
import { personName } from '../../hud/goal-words.ts';
import { Icon, type IconSource } from '../../icon.tsx';
import { dismissKey, Key } from '../../keys.tsx';
import { useKeyboardFocus, useKeys } from '../../kit/index.ts';
import { Portrait } from '../../portrait.tsx';
import { text, textOr } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { useTwoShot } from './two-shot.ts';
import { useTyping } from './typing.ts';

const ICONS: Record<Choice['look'], IconSource> = {
  smithy: anvil,
  bench: flask,
  shop: 'coins',
  offer: 'offer',
  ready: 'goal',
  reply: 'talk',
  leave: door,
};

export default function DialogueScreen(props: ScreenProps): JSX.Element | null {
  const { talk } = props.host.game.state.quests;
  return talk && <Dialogue {...props} talk={talk} />;
}

/** A tap anywhere, or the key that began the talk, finishes typing a line and then goes on to the next. */
function Dialogue({ host, frames, talk }: ScreenProps & { talk: Talk }): JSX.Element {
  const line = talk.lines[talk.index];
  const words = textOr(line.key, '');
  const { letters, finish } = useTyping(host, frames, line, words.length);
  const isTyped = letters === words.length;
  const isLast = talk.index === talk.lines.length - 1;
  // Nobody should have to wait for a greeting to reach a counter.
  const choices = isLast && (isTyped || talk.quest === null) ? talk.choices : [];
  const answer = (choice: string): boolean => host.ask({ type: 'answer', choice });
  function goOn(): void {
    if (!isTyped) finish();
    else if (choices.length === 0) host.ask({ type: 'nextLine' });
  }
  function skip(): void {
    if (choices.length > 0) answer(LEAVE);
    else if (isLast && talk.choices.length > 0) finish();
    else host.ask({ type: 'skipLines' });
  }
  const root = useKeyboardFocus<HTMLDivElement>(skip);
  useKeys(root, ({ code, repeat }) => {
    const choice = code.startsWith('Digit') ? choices[Number(code.at(-1)) - 1] : undefined;
    if (choice && !repeat) answer(choice.id);
    return choice !== undefined;
  });
  useLayoutEffect(
    () => host.controls.events.on('dismiss', () => root.current?.querySelector<HTMLElement>(':focus')?.click()),
    [host, root],
  );
  useOwnClicks(root);
  useTwoShot(host, talk.person, line.speaker);
  const role = textOr(`villager.${line.speaker}.role`, '');

  return (
    <div
      class="dialogue kit"
      role="dialog"
      aria-label={text('talk.label', { name: personName(talk.person) })}
      ref={root}
    >
      {choices.length === 0 ? (
        <button type="button" class="dialogue-next" data-autofocus aria-label={text('talk.next')} onClick={goOn} />
      ) : (
        <Choices choices={choices} answer={answer} />
      )}
      <section class="dialogue-box paper">
        <h2 key={line.speaker} data-own={line.speaker !== talk.person}>
          <Portrait kind={line.speaker} />
          {personName(line.speaker)}
          {role && <small>{role}</small>}
        </h2>
        <p aria-hidden="true">
          {words.slice(0, letters)}
          <span>{words.slice(letters)}</span>
        </p>
        <p class="dialogue-spoken" role="status">
          {words}
        </p>
        <span class="dialogue-more" data-shown={isTyped && choices.length === 0} aria-hidden="true">
          <Key code={dismissKey()} />
          <i />
        </span>
      </section>
      {choices.length === 0 && (
        <button type="button" class="dialogue-skip ringed" onClick={skip}>
          {text('talk.skip')}
          <Icon name={skipIcon} />
          <Key code={MENU_KEY} />
        </button>
      )}
    </div>
  );
}

/** The finger that began the talk is still down, and would click whatever has appeared under it. */
function useOwnClicks(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const swallow = (event: MouseEvent): void => {
      if (event.detail > 0) event.stopPropagation();
    };
    const box = root.current;
    box?.addEventListener('click', swallow, true);
    box?.addEventListener('pointerdown', () => box.removeEventListener('click', swallow, true), { once: true });
  }, [root]);
}

function Choices({ choices, answer }: { choices: Choice[]; answer(id: string): void }): JSX.Element {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [choices]);
  return (
    <div class="dialogue-choices" data-column>
      {choices.map(({ id, key, look }, index) => (
        <button
          key={key}
          type="button"
          class="ringed"
          ref={index === 0 ? first : undefined}
          data-choice={id}
          data-look={look}
          onClick={() => answer(id)}
        >
          <Icon name={ICONS[look]} />
          <span>{textOr(key, id)}</span>
          <Key code={`Digit${index + 1}`} />
        </button>
      ))}
    </div>
  );
}
