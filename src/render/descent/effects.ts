import type { TileKind } from '../../content/descent/index.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { GameView } from '../../sim/game-view.ts';
import { FEET } from '../effects/bodies.ts';
import { crown, drifting, glints, shockRing, sparks, veil } from '../effects/looks/parts.ts';
import type { Ink } from '../effects/paint/inks.ts';
import type { Painter } from '../effects/paint/painter.ts';
import { type Effect, inked, mark } from '../effects/paint/recipe.ts';
import type { Stager } from '../effects/stager.ts';

const EMBERS: Effect = inked('fire', [
  sparks(8, 4, { height: [0.5, 1] }),
  drifting('diamond', 6, 0.5, { size: [0.1, 0.06], upward: [1.5, 3], orbit: 2, staggerSeconds: 0.2 }),
]);
const MEAL: Effect = inked('mending', [glints(10, 3, { height: [0.7, 1.1] }), shockRing(1.6)]);
const LANDING: Effect = [
  crown(1.1, 3, { life: 0.8, repeats: 9, spin: 2, fullness: 0, opacity: 0.7 }),
  shockRing(3.2, { life: 0.6 }),
  glints(14, 5, { height: [0.4, 2], life: [0.6, 1.1] }),
];
const TILE_INKS: Record<TileKind, Ink> = { boon: 'blink', chest: 'gold', rest: 'mending', curse: 'spores' };
const BLESSING: Effect = inked('gold', [
  mark('sigil', { radius: 1.6, life: 0.9 }),
  veil(0.9, 4, { life: 0.9, fullness: 0.25 }),
]);
const COMING: Effect = inked('fire', [
  mark('cracks', { radius: 4, life: 2.5 }),
  shockRing(9, { life: 0.9 }),
  crown(3, 5, { life: 0.8 }),
]);
/** Held on the open stair, and seen over the walls from the far corner. */
const BEACON: Effect = inked('fire', [
  veil(1.45, 7, { life: null, heighten: [1, 1], fullness: 0.15, spin: 0.5, opacity: 0.5 }),
  drifting('diamond', 12, 1.3, { size: [0.08, 0.04], life: [1.4, 2.2], upward: [1.5, 3], orbit: 1 }),
]);
/** Held on food, so that it is told from rubble across the floor. */
const SAVOUR: Effect = inked('mending', [
  drifting('plus', 2, 0.5, { size: [0.08, 0.12], height: [0.9, 1.3], life: [1.2, 1.6] }),
]);

/** The Descent's part of the effects view. */
export class DescentEffects {
  constructor(
    private readonly game: GameView,
    private readonly painter: Painter,
    private readonly stager: Stager,
  ) {}

  hear(event: GameEvent): void {
    const { stager, game } = this;
    const { tick } = event;
    if (event.type === 'embersWon') stager.show(EMBERS, event.position, tick);
    else if (event.type === 'foodEaten') stager.show(MEAL, event.position, tick);
    else if (event.type === 'tileLanded') stager.show(LANDING, event.position, tick, { ink: TILE_INKS[event.kind] });
    else if (event.type === 'boonTaken') stager.showOn(BLESSING, game.state.heroId, FEET, tick);
    else if (event.type === 'guardianCame') stager.showOn(COMING, event.actor, FEET, tick, { scale: 1 });
  }

  paint(): void {
    const { painter } = this;
    const { stage, stair, foods } = this.game.state.descent;
    if (stage === 'outside') return;
    if (stair.openedTick !== null) painter.hold(BEACON, painter.cueAt(stair.position, 0, 0));
    for (let i = 0; i < foods.length; i++)
      if (foods[i].eatenTick === null) painter.hold(SAVOUR, painter.cueAt(foods[i].position, 0, i + 1));
  }
}
