import type { Controls } from '../input/controls.ts';
import type { GameView } from '../sim/game-view.ts';
import type { Pauses } from './pauses.ts';

/** Some browsers report the Escape that freed the pointer as a key too, which would close the menu again. */
const ESCAPE_ECHO_MILLISECONDS = 150;

/** Opens and closes the screens, and puts down a sign, as the player asks. */
export function obeyMenuKeys(game: GameView, controls: Controls, pauses: Pauses): void {
  let freedAt = Number.NEGATIVE_INFINITY;
  controls.events.on('pointerFreed', () => {
    freedAt = performance.now();
    pauses.open('menu');
  });
  controls.events.on('menu', () => {
    if (!pauses.canDraw || performance.now() - freedAt < ESCAPE_ECHO_MILLISECONDS) return;
    if (pauses.screen) pauses.open(null);
    else if (game.state.readingIndex >= 0) pauses.stopReading();
    else pauses.open('menu');
  });
  controls.events.on('screen', ({ name }) => {
    if (pauses.canDraw && !game.state.activity) pauses.open(pauses.screen === name ? null : name);
  });
  // The game cannot be paused in the middle of its tick.
  game.events.on('screenAsked', ({ screen }) => queueMicrotask(() => pauses.open(screen)));
  controls.events.on('dismiss', () => {
    if (!pauses.screen) pauses.stopReading();
  });
}
