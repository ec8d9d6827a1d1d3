import type { BodyRules } from '../../content/body.ts';
import type { Element } from '../../content/elements.ts';
import type { Move, ProjectileRules, ZoneRules } from '../../content/moves.ts';
import type { Modifier, Stat } from '../../content/stats.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { ElementalState } from '../elements/state.ts';

export type Team = 'party' | 'monsters';

/** What to draw. */
export interface Animation {
  /** A clip's name, or `locomotion`: blend by velocity. */
  clip: string;
  /** 0 to 1 through a move or a one-shot clip. Loops leave it at 0 and run on the view's clock. */
  phase: number;
  previousPhase: number;
  /** Goes up each time that a clip starts, even the same one. */
  serial: number;
}

/** The move under way. */
export interface Action {
  move: Move | null;
  /** Ticks into the move, scaled by attack speed. */
  frame: number;
  stage: 'none' | 'windUp' | 'active' | 'recovery';
  /** Who the strike has touched already. */
  struckIds: number[];
  /** The spot on the ground that it is aimed at: where a leap lands, a lob falls or a zone is laid. */
  aim: Vec3;
}

export interface Stats {
  base: Record<Stat, number>;
  /** In the order added. An `untilTick` of 0 never runs out. */
  applied: { source: string; modifiers: readonly Modifier[]; untilTick: number }[];
  /** The base with modifiers and limits. */
  values: Record<Stat, number>;
}

export interface Health {
  hp: number;
  /** `dying` lasts from the fatal blow to the end of that tick. */
  life: 'alive' | 'dying' | 'dead';
  invulnerableTicksLeft: number;
  /** For the flash. */
  lastHurtTick: number;
  /** `immune` takes no damage; `undying` takes it and stays alive. */
  ward: 'none' | 'immune' | 'undying';
  /** Scales all damage that it takes. At 0 nothing hurts it. */
  damageShare: number;
}

export interface Body<Rules extends BodyRules, State extends string> {
  id: number;
  /** The name of its data file. */
  kind: string;
  rules: Rules;
  team: Team;
  level: number;
  /** At the feet. */
  position: Vec3;
  yaw: number;
  /** As they were a tick ago, for interpolation. */
  previousPosition: Vec3;
  previousYaw: number;
  /** Its own movement, in metres a second, without knockback. */
  velocity: Vec3;
  /** Knockback still to travel, in metres. */
  shove: Vec3;
  grounded: boolean;
  state: State;
  stateTicks: number;
  /** How long `hit` or `stunned` lasts. */
  reelTicks: number;
  hitStopTicksLeft: number;
  targetId: number;
  animation: Animation;
  action: Action;
  stats: Stats;
  health: Health;
  elements: ElementalState;
}

/** Something that an actor has let go of. It keeps what it needs, since it may outlive its owner. */
export interface Loosed {
  ownerId: number;
  team: Team;
  /** Its owner's damage stat. */
  damage: number;
  /** `null` is physical. */
  element: Element | null;
}

export interface Projectile extends Loosed {
  id: number;
  rules: ProjectileRules;
  /** Whom it homes on. */
  targetId: number;
  position: Vec3;
  previousPosition: Vec3;
  velocity: Vec3;
  /** Where it set out, and where a lob comes down. */
  origin: Vec3;
  landing: Vec3;
  ticksLeft: number;
  struckIds: number[];
}

export interface Zone extends Loosed {
  id: number;
  rules: ZoneRules;
  /** On the ground. A lane starts here. */
  position: Vec3;
  previousPosition: Vec3;
  yaw: number;
  /** A ring's grows. */
  radiusMetres: number;
  /** How long it is marked in all. */
  delayTicks: number;
  /** Below 0 while it is only marked. */
  ageTicks: number;
  /** Whom a ring has passed. */
  struckIds: number[];
}
