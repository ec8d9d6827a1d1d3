import type { GameEvent } from '../../../sim/events.ts';
import type { ViewContext } from '../../view.ts';
import type { Painter } from '../paint/painter.ts';
import type { Stager } from '../stager.ts';

/** The effects of props and of grass fire. */
export class PropEffects {
  constructor(
    readonly context: ViewContext,
    readonly painter: Painter,
    readonly stager: Stager,
  ) {}

  hear(_event: GameEvent): void {}

  paint(_alpha: number): void {}
}
