import type { Element } from '../content/elements.ts';
import type { Move, ProjectileRules } from '../content/moves.ts';
import type { Stat } from '../content/stats.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Hit } from './combat/hit.ts';
import type { HarmingReaction, Reaction } from './elements/state.ts';
import type { Guide } from './guide/state.ts';

type Happening =
  | {
      type: 'damaged';
      target: number;
      source: number;
      amount: number;
      element: Element | null;
      critical: boolean;
      /** Set where the damage is a reaction's own, not a blow's. */
      reaction: Reaction | null;
      /** Where the blow landed, and the yaw along which it pushed. */
      position: Vec3;
      direction: number;
      stopsCamera: boolean;
    }
  | { type: 'died' | 'vulnerableAgain' | 'respawned'; target: number }
  | { type: 'hitWhileInvulnerable'; target: number; delivery: Hit['delivery'] }
  /** A shield, or a side that cannot be hurt, stopped the blow. */
  | { type: 'blocked' | 'parried'; target: number; source: number; position: Vec3 }
  | { type: 'poiseBroken'; target: number }
  /** A blow stops what its target was doing: a flinch, or a stun if `stunTicks` is above 0. */
  | { type: 'staggered'; target: number; stunTicks: number }
  | { type: 'statChanged'; target: number; stat: Stat; value: number }
  | { type: 'reaction'; name: Reaction; target: number; element: Element; position: Vec3 }
  /** A reaction goes off over an area: an explosion, a core's burst, a Hyperbloom landing or a Swirl spreading. */
  | { type: 'blast'; reaction: HarmingReaction; position: Vec3; radiusMetres: number }
  /** An Electro-Charged shock leaps to a wet neighbour. */
  | { type: 'arced'; from: Vec3; to: Vec3 }
  | { type: 'moveStarted' | 'moveActive'; actor: number; move: Move }
  | { type: 'skill' | 'elementSwitched'; actor: number; element: Element }
  /** A bolt that jumps from one target to the next. */
  | { type: 'chained'; from: Vec3; to: Vec3; element: Element | null }
  | { type: 'projectileEnded'; look: ProjectileRules['look']; position: Vec3; burstMetres: number }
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
  | { type: 'recentre' }
  | { type: 'spawned'; actor: number }
  | { type: 'noticed'; actor: number; target: number }
  | { type: 'campCleared'; camp: string }
  | { type: 'chestOpened'; id: string; coins: number; position: Vec3 }
  | { type: 'signRead'; id: string }
  /** `waystoneRested` is for one that was awake already. */
  | { type: 'waystoneAwakened' | 'waystoneRested'; id: string; title: string; position: Vec3 }
  /** The hero has travelled to a waystone. */
  | { type: 'warped'; id: string; position: Vec3 }
  /** `marked` counts the chests and camps that are new to the map. */
  | { type: 'viewpointVisited'; id: string; title: string; marked: number; position: Vec3 }
  | { type: 'gathered'; id: string; kind: 'herb' | 'ore'; item: string; count: number; position: Vec3 }
  /** A chest or a camp is now marked on the map. */
  | { type: 'found'; id: string }
  | { type: 'regionEntered'; id: string; title: string }
  /** A ping was set, or has come into or gone out of a walk's reach. */
  | { type: 'guided'; reach: Guide['reach']; metres: number }
  /** `trailEnded` is at the nearest point to a ping that no walk reaches. The ping stays. */
  | { type: 'arrived' | 'trailEnded' | 'pingCleared' }
  | { type: 'levelEntered'; level: string };

/** What the simulation tells its observers. An event is theirs to keep: nothing in it changes later. */
export type GameEvent = Happening & { tick: number };
