import type { Ink } from '../paint/inks.ts';
import type { Effect } from '../paint/recipe.ts';

/** An effect, and the radius that it was drawn for. It is scaled to the radius in the data. */
export interface Sized {
  effect: Effect;
  radiusMetres: number;
}

/** A look that takes the ink of its blow's element. */
export interface Tinted extends Sized {
  /** For a physical blow. */
  ink: Ink;
}

/** Fits a look to a radius. It covers that ground exactly, while its heights and sprites change by less. */
export function fit(out: { scale?: number; spread?: number }, look: Sized, radiusMetres: number): void {
  out.scale = out.spread = Math.sqrt(radiusMetres / look.radiusMetres);
}
