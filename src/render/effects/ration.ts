import { clamp } from '../../core/maths.ts';
import { copyVec, distance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Effect, Layer } from './paint/recipe.ts';

/** Within this time, an effect is shown only so often. */
const WINDOW_SECONDS = 0.35;
/** Within this time, it is not shown twice in nearly the same place. */
const ECHO_SECONDS = 0.1;
const ECHO_SHARE_OF_REACH = 0.4;
/** The reaches of the copies in one window add up to about this. */
const WINDOW_METRES = 10;
const FEWEST = 3;
const MOST = 10;
/** What shows where a blow has struck is left out only beyond this many. */
const MOST_VITAL = 12;

/** Bounds how often one effect is shown, the larger the rarer, so that a reacting crowd does not bury the screen. */
export class Ration {
  private readonly showings: { position: Vec3; seconds: number }[];
  private readonly echoMetres: number;
  private oldest = 0;

  constructor(effect: Effect, vital = false) {
    const reachMetres = Math.max(...effect.map(reachOf));
    this.echoMetres = vital ? 0 : reachMetres * ECHO_SHARE_OF_REACH;
    const length = vital ? MOST_VITAL : clamp(Math.round(WINDOW_METRES / reachMetres), FEWEST, MOST);
    this.showings = Array.from({ length }, () => ({ position: vec3(), seconds: -Infinity }));
  }

  /** Counts a showing if there is room for it, at least `gapMetres` from any other just now. */
  allows(position: Vec3, seconds: number, gapMetres = 0): boolean {
    const { showings } = this;
    const slot = showings[this.oldest];
    if (seconds - slot.seconds < WINDOW_SECONDS) return false;
    for (let i = 0; i < showings.length; i++) {
      const recent = Math.abs(seconds - showings[i].seconds) < ECHO_SECONDS;
      if (recent && distance(showings[i].position, position) < Math.max(this.echoMetres, gapMetres)) return false;
    }
    copyVec(slot.position, position);
    slot.seconds = seconds;
    this.oldest = (this.oldest + 1) % showings.length;
    return true;
  }
}

function reachOf(layer: Layer): number {
  if (layer.kind === 'mark') return layer.radius;
  if (layer.kind === 'thicket') return layer.radius[1];
  if (layer.kind === 'spray') return Math.max(...layer.size);
  return Math.max(...layer.curve.map(([radius]) => radius));
}
