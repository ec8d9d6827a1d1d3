import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../core/maths.ts';
import { Icon } from '../icon.tsx';
import { figure, text } from '../text.ts';
import { Button } from './button.tsx';

export interface CostProps {
  name: string;
  picture: ComponentChildren;
  rarity?: number;
  need: number;
  have: number;
  /** Shows where to get more. Its button appears while there is too little. */
  find?(): void;
}

/** One thing that a trade takes, against what the player has of it. */
export function Cost({ name, picture, rarity, need, have, find }: CostProps): JSX.Element {
  const isShort = have < need;
  return (
    <div class="cost" data-short={isShort}>
      <span class="thumb" data-rarity={rarity}>
        {picture}
      </span>
      <span class="cost-name">{name}</span>
      <span class="cost-figures" role="img" aria-label={text('kit.cost', { have, need })}>
        <b>{figure(have)}</b> / {figure(need)}
      </span>
      {isShort && find && <Button icon="search" label={text('kit.find', { name })} onClick={find} />}
    </div>
  );
}

export function CoinCost({ need, have }: { need: number; have: number }): JSX.Element {
  return <Cost name={text('kit.coins')} picture={<Icon name="coins" />} need={need} have={have} />;
}

/** A thin bar, filled from 0 to 1. */
export function Meter({ share, label }: { share: number; label: string }): JSX.Element {
  return <span class="meter" role="img" aria-label={label} style={{ '--share': clamp(share, 0, 1) }} />;
}
