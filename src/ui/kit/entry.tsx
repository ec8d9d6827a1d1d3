import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: string;
  about?: string;
  /** At its left. */
  picture?: ComponentChildren;
  chosen?: boolean;
  /** Called on a click, and when the keys reach it. */
  choose(): void;
  /** At its right. */
  children?: ComponentChildren;
}

/** One line of a list to choose from. Put them in a `Scroll` with the class `entries`. */
export function Entry({ title, about, picture, chosen, choose, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="entry"
      aria-current={chosen}
      data-autofocus={chosen || undefined}
      onClick={choose}
      onFocus={choose}
    >
      {picture}
      <span class="entry-words">
        <strong>{title}</strong>
        {about && <small>{about}</small>}
      </span>
      {children}
    </button>
  );
}
