import type { ComponentChildren, JSX } from 'preact';

interface WordsProps {
  title: string;
  about?: string | null;
}

/** The words of a `.row`: a title, and a line under it. */
export function RowWords({ title, about }: WordsProps): JSX.Element {
  return (
    <span class="words">
      <strong>{title}</strong>
      {about && <small>{about}</small>}
    </span>
  );
}

/** A line of a page on paper, with any buttons at its end. `name` is its `data-row`. */
export function Row({
  name,
  children,
  ...words
}: WordsProps & { name?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="row" data-row={name}>
      <RowWords {...words} />
      {children}
    </div>
  );
}

/** A row that does something when it is pressed. `verb` is the word on its button. */
export function ActionRow({
  name,
  verb,
  act,
  ...words
}: WordsProps & { name: string; verb: string; act(): void }): JSX.Element {
  return (
    <button type="button" class="row" data-row={name} onClick={act}>
      <RowWords {...words} />
      <span class="pill">{verb}</span>
    </button>
  );
}
