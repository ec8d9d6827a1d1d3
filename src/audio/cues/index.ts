import type { GameEvent } from '../../sim/events.ts';
import { BLOW_CUES } from './blows.ts';
import type { Cues, Scene } from './cue.ts';
import { DESCENT_CUES } from './descent.ts';
import { ITEMS_CUES } from './items.ts';
import { MOVE_CUES } from './moves.ts';
import { PARTY_CUES } from './party.ts';
import { QUESTS_CUES } from './quests.ts';
import { SHRINES_CUES } from './shrines.ts';
import { TRADES_CUES } from './trades.ts';
import { VILLAGE_CUES } from './village.ts';
import { WORLD_CUES } from './world.ts';

export const CUES: Cues = {
  ...MOVE_CUES,
  ...BLOW_CUES,
  ...PARTY_CUES,
  ...ITEMS_CUES,
  ...TRADES_CUES,
  ...VILLAGE_CUES,
  ...QUESTS_CUES,
  ...SHRINES_CUES,
  ...DESCENT_CUES,
  ...WORLD_CUES,
};

/** Asks for whatever an event should sound like. */
export function hear(event: GameEvent, scene: Scene): void {
  const cue = CUES[event.type];
  if (!cue) return;
  if (typeof cue === 'function') (cue as (event: GameEvent, scene: Scene) => void)(event, scene);
  else if ('position' in event) scene.speaker.play(cue, event.position);
  else if ('actor' in event) scene.on(event.actor, cue);
  else if ('target' in event) scene.on(event.target, cue);
  else scene.speaker.play(cue);
}
