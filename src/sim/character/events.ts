import type { StrategyName } from '../../content/companions.ts';
import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';

export type Displacement = 'command' | 'respawn' | 'rescue' | 'catchUp';

export type CharacterHappening =
  | { type: 'skill' | 'burst' | 'elementSwitched'; actor: number; element: Element }
  | { type: 'jumped' | 'perfectBlink' | 'burstReady'; actor: number }
  | { type: 'landed'; actor: number; metresPerSecond: number }
  /** Took hold of a face, leapt along one, opened the glider, or was turned back from the level's edge. */
  | { type: 'gripped' | 'leapt' | 'gliderOpened' | 'turnedBack'; actor: number }
  /** Began to swim. `position` is on the surface, and the speed is downwards. */
  | { type: 'splashed'; actor: number; position: Vec3; metresPerSecond: number }
  | { type: 'blinked'; actor: number; from: Vec3; yaw: number }
  /** Moved at once: by a teleport, a respawn, a rescue from drowning or from outside the world, or to catch up. */
  | { type: 'teleported'; actor: number; cause: Displacement }
  /** The lock button found no enemy, so the view should swing behind the hero. */
  | { type: 'recentre' }
  /** Control has passed. `state.heroId` is `to` already. */
  | { type: 'swapped'; from: number; to: number }
  | { type: 'recruited'; actor: number; kind: string }
  | { type: 'strategyChanged'; actor: number; strategy: StrategyName }
  | { type: 'autoBattle'; on: boolean }
  /** Auto-battle has met a boss, and strikes softly. */
  | { type: 'outmatched' }
  /** A fallen member of the party, after the battle. */
  | { type: 'gotUp'; actor: number }
  /** The last member has fallen; and all have woken at the waystone. */
  | { type: 'partyFell' | 'partyWoke' };
