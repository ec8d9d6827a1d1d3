import { clamp } from '../../core/maths.ts';
import { createOutline, type Outline } from './paint/marks.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** A mark's life must not quite be over, or it would not be drawn. */
const FULL = 0.999;

/** Marks ground that is about to be struck. `begin` says how soon, for the figures that follow. */
export class Warnings {
  private readonly outline = createOutline();

  constructor(private readonly painter: Painter) {}

  /** The blow comes when `share` reaches 1. */
  begin(share: number, opacity: number): void {
    this.outline.birthSeconds = this.painter.seconds - clamp(share, 0, FULL);
    this.outline.opacity = clamp(opacity, 0, 1);
  }

  /** `halfSpread` is half a fan's angle, or half the width of a lane or a hurdle. */
  mark(cue: Cue, figure: Outline['figure'], reachMetres: number, halfSpread = Math.PI): void {
    const { outline } = this;
    outline.figure = figure;
    outline.reachMetres = reachMetres;
    outline.halfSpread = halfSpread;
    this.painter.holdOutline(outline, cue);
  }
}
