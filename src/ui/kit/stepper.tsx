import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/maths.ts';
import { figure, text } from '../text.ts';
import { Button } from './button.tsx';

interface Props {
  label: string;
  value: number;
  min?: number;
  max: number;
  change(value: number): void;
}

const HOLD_MILLISECONDS = { first: 400, next: 80 };
const TENS_AFTER_REPEATS = 15;

/** Chooses how many. A button that is held repeats, and in the end goes by tens. */
export function Stepper({ label, value, min = 1, max, change }: Props): JSX.Element {
  const most = Math.max(max, min);
  const set = (to: number): void => change(clamp(to, min, most));
  return (
    <fieldset class="stepper" aria-label={label}>
      <Step icon="minus" label={text('kit.fewer')} disabled={value <= min} step={(size) => set(value - size)} />
      <output>{figure(value)}</output>
      <Step icon="plus" label={text('kit.more')} disabled={value >= most} step={(size) => set(value + size)} />
      <Button disabled={value >= most} onClick={() => set(most)}>
        {text('kit.most')}
      </Button>
    </fieldset>
  );
}

interface StepProps {
  icon: 'minus' | 'plus';
  label: string;
  disabled: boolean;
  step(size: number): void;
}

function Step({ step, ...button }: StepProps): JSX.Element {
  const hold = useRef({ timer: 0, repeats: 0, step }).current;
  hold.step = step;
  const repeat = (): void => hold.step(++hold.repeats > TENS_AFTER_REPEATS ? 10 : 1);
  const stop = (): void => clearTimeout(hold.timer);
  useEffect(() => stop, []);

  function repeatAfter(milliseconds: number): void {
    hold.timer = window.setTimeout(() => {
      repeat();
      repeatAfter(HOLD_MILLISECONDS.next);
    }, milliseconds);
  }

  const handlers = {
    onPointerDown(): void {
      stop();
      hold.repeats = 0;
      repeatAfter(HOLD_MILLISECONDS.first);
    },
    onKeyDown(event: KeyboardEvent): void {
      if (!event.repeat) hold.repeats = 0;
      else if (event.code === 'Enter' || event.code === 'Space') repeat();
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  // Letting go after a hold is not one more press.
  const click = (): void => {
    if (hold.repeats === 0) step(1);
    hold.repeats = 0;
  };
  return (
    <span {...handlers}>
      <Button {...button} onClick={click} />
    </span>
  );
}
