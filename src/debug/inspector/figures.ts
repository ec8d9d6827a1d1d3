import { TICK_SECONDS } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';

// Figures as the panels write them. The space before a unit does not break.

/** To some decimal places at most. */
export function rounded(value: number, places = 2): string {
  return String(Number(value.toFixed(places)));
}

export function metres(value: number): string {
  return `${rounded(value, 1)}\u00a0m`;
}

export function seconds(value: number): string {
  return `${value.toFixed(1)}\u00a0s`;
}

export function duration(ticks: number): string {
  return seconds(ticks * TICK_SECONDS);
}

export function squareMetres(value: number): string {
  return `${Math.round(value).toLocaleString('en-GB')}\u00a0m²`;
}

export function place({ x, y, z }: Vec3): string {
  return [x, y, z].map((value) => value.toFixed(1)).join(', ');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}
