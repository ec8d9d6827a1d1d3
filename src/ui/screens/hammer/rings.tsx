import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gradeOf } from '../../../sim/trades/scoring.ts';
import type { Smithing } from '../../../sim/trades/state.ts';
import { text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { ringScale } from './timing.ts';

const FADE_IN_TICKS = 10;
/** Half the side of the picture, in which the target's radius is 1. */
const REACH = 5;

const point = { x: 0, y: 0 };

/** Over the work on the anvil: the target, the ring that closes on it, and the word for the last strike. */
export function Rings({ host, frames, smithing }: ScreenProps & { smithing: Smithing }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const closing = useRef<SVGGElement>(null);
  const rules = host.game.content.trades.hammer;
  const { stage, grades, lateTicks } = smithing;
  const last = stage === 'rest' ? grades.at(-1) : undefined;

  useLayoutEffect(() => {
    function place(): void {
      if (!root.current || !closing.current) return;
      if (host.project(smithing.top, 0, point)) root.current.style.translate = `${point.x}px ${point.y}px`;
      const isCue = smithing.stage === 'cue';
      const ticksToGo = isCue ? rules.cueTicks[smithing.grades.length] - smithing.stageTicks : 0;
      closing.current.style.scale = String(ringScale(ticksToGo));
      closing.current.style.opacity = String(isCue ? smithing.stageTicks / FADE_IN_TICKS : 0);
      root.current.dataset.now = isCue ? gradeOf(rules, ticksToGo) : 'miss';
    }
    place();
    return frames.on('frame', place);
  }, [frames, smithing]);

  const band = (ticks: number): number => ringScale(ticks) - ringScale(-ticks);
  return (
    <div class="hammer-rings" data-last={last} ref={root}>
      <svg viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`} aria-hidden="true">
        <circle class="hammer-good" r="1" stroke-width={band(rules.windowTicks.good)} />
        <circle class="hammer-perfect" r="1" stroke-width={band(rules.windowTicks.perfect)} />
        <g class="hammer-closing" ref={closing}>
          <circle r="1" />
          <circle r="1" />
        </g>
      </svg>
      <p role="status">
        {last && (
          <strong key={grades.length}>
            {text(`hammer.${last}`)}
            {last !== 'perfect' && <small>{text(lateTicks < 0 ? 'hammer.early' : 'hammer.late')}</small>}
          </strong>
        )}
      </p>
    </div>
  );
}
