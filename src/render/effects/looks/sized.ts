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

/** `effect` is held on a zone for as long as it lives. Its border and its warning are not part of its look. */
export interface ZoneLook extends Tinted {
  /** Played as it strikes. */
  opening: Effect;
  /** Played with each pulse. */
  pulse?: Effect;
  /** In place of `opening`, where the blow has no element. */
  physicalOpening?: Effect;
  /** In place of `effect`, where the zone is low enough to jump. */
  lowEffect?: Effect;
}
