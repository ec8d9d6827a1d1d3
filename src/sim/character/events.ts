import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';

export type CharacterHappening =
  | { type: 'skill' | 'elementSwitched'; actor: number; element: Element }
  | { type: 'jumped' | 'perfectBlink'; actor: number }
  | { type: 'landed'; actor: number; metresPerSecond: number }
  /** Took hold of a face, leapt along one, opened the glider, or was turned back from the level's edge. */
  | { type: 'gripped' | 'leapt' | 'gliderOpened' | 'turnedBack'; actor: number }
  /** Began to swim. `position` is on the surface, and the speed is downwards. */
  | { type: 'splashed'; actor: number; position: Vec3; metresPerSecond: number }
  | { type: 'blinked'; actor: number; from: Vec3; yaw: number }
  /** Moved at once: by a teleport, a respawn, or a rescue from drowning or from outside the world. */
  | { type: 'teleported'; actor: number; cause: 'command' | 'respawn' | 'rescue' }
  /** The lock button found no enemy, so the view should swing behind the hero. */
  | { type: 'recentre' };
