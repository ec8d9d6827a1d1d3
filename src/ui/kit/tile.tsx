import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { text } from '../text.ts';

export interface TileProps {
  /** What a screen reader calls it. */
  label: string;
  picture: ComponentChildren;
  /** From 1 to 5: its colour and its stars. */
  rarity: number;
  /** On the strip at its foot: a count, a level or a price. */
  caption?: ComponentChildren;
  /** In its top left corner. */
  badge?: ComponentChildren;
  isNew?: boolean;
  /** For what cannot be used or afforded just now. */
  dimmed?: boolean;
}

/** The picture of one thing. It is no control by itself: a grid or a button goes round it. */
export function Tile({ picture, rarity, caption, badge, isNew, dimmed }: TileProps): JSX.Element {
  return (
    <span class="tile" data-rarity={rarity} data-dimmed={dimmed} data-captioned={caption !== undefined}>
      <span class="tile-picture">{picture}</span>
      <Stars count={rarity} />
      {caption !== undefined && <span class="tile-caption">{caption}</span>}
      {badge ? <span class="tile-badge">{badge}</span> : null}
      {isNew && <span class="tile-new">{text('kit.new')}</span>}
    </span>
  );
}

/** Rarity told by number as well as by colour. */
export function Stars({ count }: { count: number }): JSX.Element {
  return <span class="stars" role="img" aria-label={text('kit.stars', { count })} style={{ '--count': count }} />;
}

/** What a list says when it has nothing in it. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon name="star" />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}
