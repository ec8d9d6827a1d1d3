import type { JSX } from 'preact';
import type { GameView } from '../../../sim/game-view.ts';
import { levelProgress } from '../../../sim/items/experience.ts';
import { Meter } from '../../kit/index.ts';
import { figure, text } from '../../text.ts';

/** The party's level, and the way to the next. */
export function Experience({ game }: { game: GameView }): JSX.Element {
  const { level, into, span } = levelProgress(game.content.items, game.state.progress);
  const words = span > 0 ? `${figure(into)} / ${figure(span)}` : text('character.highest');
  return (
    <div class="experience">
      <strong>{text('hud.level', { level })}</strong>
      <small>{words}</small>
      <Meter share={span > 0 ? into / span : 1} label={text('character.experience', { words })} />
    </div>
  );
}
