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

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  change(value: number): void;
}

/** Chooses how many. */
export function Stepper({ label, value, min = 1, max, change }: StepperProps): JSX.Element {
  const most = Math.max(max, min);
  const set = (to: number): void => change(clamp(to, min, most));
  return (
    <fieldset class="stepper" aria-label={label}>
      <Button icon="minus" label={text('kit.fewer')} disabled={value <= min} onClick={() => set(value - 1)} />
      <output>{figure(value)}</output>
      <Button icon="plus" label={text('kit.more')} disabled={value >= most} onClick={() => set(value + 1)} />
      <Button disabled={value >= most} onClick={() => set(most)}>
        {text('kit.most')}
      </Button>
    </fieldset>
  );
}

/** A thin bar, filled from 0 to 1. */
export function Meter({ share, label }: { share: number; label: string }): JSX.Element {
  return <span class="meter" role="img" aria-label={label} style={{ '--share': clamp(share, 0, 1) }} />;
}
