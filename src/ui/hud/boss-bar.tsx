import type { JSX } from 'preact';
import type { EventSource } from '../../core/events.ts';
import type { GameView } from '../../sim/game-view.ts';

export function BossBar(_props: { game: GameView; frames: EventSource<{ type: 'frame' }> }): JSX.Element | null {
  return null;
}
