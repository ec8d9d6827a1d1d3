import type { Content, LoadedLevel } from '../content/content.ts';
import type { EventSource } from '../core/events.ts';
import type { Terrain } from './battlefield.ts';
import type { GameEvent } from './events.ts';
import type { Surface } from './navigation/surface.ts';
import type { WorldState } from './state.ts';

/** The game as the views see it, to read only. All but `content` and `events` are replaced on entering a level. */
export interface GameView {
  readonly content: Content;
  readonly level: LoadedLevel;
  readonly state: WorldState;
  readonly terrain: Terrain;
  readonly surface: Surface;
  readonly events: EventSource<GameEvent>;
}
