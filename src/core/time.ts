export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A timer one tick later. */
export function countDown(ticksLeft: number): number {
  return ticksLeft > 0 ? ticksLeft - 1 : 0;
}
