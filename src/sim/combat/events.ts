import type { Element } from '../../content/elements.ts';
import type { Move, ProjectileRules, Release, ZoneRules } from '../../content/moves.ts';
import type { AuraElement } from '../../content/reactions.ts';
import type { Stat } from '../../content/stats.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { HarmingReaction, Reaction } from '../elements/state.ts';
import type { Hit } from './hit.ts';
import type { Team } from './state.ts';

export type CombatHappening =
  | {
      type: 'damaged';
      target: number;
      source: number;
      amount: number;
      element: Element | null;
      critical: boolean;
      /** It landed on its target's weak arc. */
      weakPoint: boolean;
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
  /** A blow reached its target and did nothing. */
  | { type: 'absorbed'; target: number; source: number; by: 'barrier' | 'immunity'; position: Vec3 }
  | {
      type: 'barrierRaised' | 'barrierCracked' | 'barrierBroken' | 'barrierFaded';
      target: number;
      element: AuraElement;
    }
  | { type: 'healed'; target: number; source: number; amount: number }
  | { type: 'buffed'; target: number; name: string }
  | { type: 'poiseBroken'; target: number }
  /** A blow stops what its target was doing: a flinch, or a stun if `stunTicks` is above 0. */
  | { type: 'staggered'; target: number; stunTicks: number }
  | { type: 'statChanged'; target: number; stat: Stat; value: number }
  | { type: 'reaction'; name: Reaction; target: number; source: number; element: Element; position: Vec3 }
  /** A reaction goes off over an area: an explosion, a core's burst, a Hyperbloom landing or a Swirl spreading. */
  | { type: 'blast'; reaction: HarmingReaction; source: number; position: Vec3; radiusMetres: number }
  /** An Electro-Charged shock leaps to a wet neighbour. */
  | { type: 'arced'; from: Vec3; to: Vec3 }
  | { type: 'moveStarted' | 'moveActive'; actor: number; move: Move }
  /** Something comes out of a move: the move itself, which for a leap is on landing, or one of its later releases. */
  | { type: 'released'; actor: number; release: Release; element: Element | null }
  /** A zone's delay is over. */
  | {
      type: 'zoneStruck';
      look: ZoneRules['look'];
      element: Element | null;
      team: Team;
      position: Vec3;
      yaw: number;
      radiusMetres: number;
    }
  /** A bolt that jumps from one target to the next. */
  | { type: 'chained'; from: Vec3; to: Vec3; element: Element | null }
  | {
      type: 'projectileEnded';
      look: ProjectileRules['look'];
      element: Element | null;
      position: Vec3;
      burstMetres: number;
    };
