import type { GameView } from '../sim/game-view.ts';
import { heroOf } from '../sim/state.ts';
import type { Cover } from './cover.ts';
import type { Page } from './page.ts';
import type { Passages } from './passages.ts';
import type { Pauses } from './pauses.ts';

interface Parts {
  game: GameView;
  page: Page;
  cover: Cover;
  pauses: Pauses;
  passages: Passages;
}

/** Pauses while the tab is hidden or the WebGL context is lost, and for good after a failure. */
export function pauseOnInterruptions({ game, page: { canvas }, cover, pauses, passages }: Parts): void {
  function interrupt(reason: 'hidden' | 'contextLost', on: boolean): void {
    // Nobody should come back straight into a blow.
    if (on && heroOf(game.state).battleTicksLeft > 0 && !pauses.screen) pauses.open('menu');
    pauses.set(reason, on);
  }

  document.addEventListener('visibilitychange', () => interrupt('hidden', document.hidden));
  interrupt('hidden', document.hidden);

  function awaitContext(): void {
    interrupt('contextLost', true);
    cover.notice('graphics.lost', 'graphics.waiting');
  }
  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    awaitContext();
  });
  canvas.addEventListener('webglcontextrestored', () => {
    // The stage has compiled its shaders again by now, and the next frame draws the shadow maps.
    void passages.whileLoading(async () => pauses.set('contextLost', false));
  });
  // It may have gone while the title was shown.
  if (canvas.getContext('webgl2')?.isContextLost()) awaitContext();

  cover.events.on('failed', () => pauses.set('failed', true));
}
