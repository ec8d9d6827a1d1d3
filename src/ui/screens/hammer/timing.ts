import { clamp } from '../../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { MAX_STRIKE_OFFSET_TICKS } from '../../../sim/trades/commands.ts';

/** From a frame's being made to its being seen, and from a finger's landing to its event. */
const LAG_TICKS = 2;
/** The closing ring shrinks by this share of the target's width each tick, so that every cue is read at one speed. */
const CLOSING_PER_TICK = 0.045;

/** A press is judged by when it was made, not by the tick that follows it, so the frame rate makes no difference. */
export function offsetOfPress(pressedMilliseconds: number, shownMilliseconds: number): number {
  const ticks = ((pressedMilliseconds - shownMilliseconds) * TICKS_PER_SECOND) / 1000;
  return clamp(ticks, LAG_TICKS - MAX_STRIKE_OFFSET_TICKS, MAX_STRIKE_OFFSET_TICKS) - LAG_TICKS;
}

/** The closing ring's width over the target's, so many ticks before the moment. */
export function ringScale(ticksToGo: number): number {
  return Math.max(1 + ticksToGo * CLOSING_PER_TICK, 0);
}
