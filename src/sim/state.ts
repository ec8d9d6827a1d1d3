import type { BodyRules } from '../content/body.ts';
import type { Element } from '../content/elements.ts';
import type { Fighter } from '../content/fighter.ts';
import type { Camp, LevelObject, PlatformRules } from '../content/level.ts';
import type { Move, ProjectileRules, ZoneRules } from '../content/moves.ts';
import type { Species } from '../content/species.ts';
import type { Modifier, Stat } from '../content/stats.ts';
import type { Random } from '../core/random.ts';
import type { Vec3 } from '../core/vector.ts';
import type { TraversalState } from './character/traversal.ts';
import type { ElementalField, ElementalState } from './elements/state.ts';
import type { Quarry } from './guide/quarry.ts';
import type { Guide } from './guide/state.ts';
import type { Progress } from './progress.ts';
import type { Weather } from './world/weather.ts';

// All that changes during play, as plain data. Ids start at 1 and are never reused; 0 means nobody.
// Fields named `rules` or `move` point into the content, which never changes.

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

export type CharacterState =
  | 'idle'
  | 'walk'
  | 'run'
  | 'sprint'
  | 'jump'
  | 'fall'
  | 'attack'
  | 'charge'
  | 'plunge'
  | 'skill'
  | 'blink'
  | 'guard'
  | 'climb'
  | 'glide'
  | 'swim'
  | 'hit'
  | 'stunned'
  | 'dead';

/** Uses that refill one at a time, such as blinks. */
export interface Charges {
  count: number;
  refillTicksLeft: number;
}

export interface Cooldown {
  ticksLeft: number;
  totalTicks: number;
}

/** The control manager's memory. */
export interface ControlState {
  airTicks: number;
  jumpBufferTicksLeft: number;
  blinkBufferTicksLeft: number;
  blinkYaw: number;
  blinkStart: Vec3;
  /** Whether this blink has slowed the enemies already. */
  blinkRewarded: boolean;
  parryTicksLeft: number;
  parryCooldownTicksLeft: number;
  staminaRestTicksLeft: number;
  /** Out of breath: no sprinting until some stamina is back. */
  winded: boolean;
  /** The normal of the ground, or of the steep face that it is sliding down. */
  groundNormal: Vec3;
  sliding: boolean;
  /** How long it has been caught between steep faces. */
  wedgedTicks: number;
  /** The index of the platform underfoot, or -1. */
  platformIndex: number;
  safePosition: Vec3;
}

/** The attack manager's memory. */
export interface AttackState {
  attackBufferTicksLeft: number;
  skillBufferTicksLeft: number;
  heldTicks: number;
  aimedTicks: number;
  /** While it runs, another press of the switch button advances at once. */
  successionTicksLeft: number;
}

/** Heroes, companions and villagers. Its `targetId` is the soft or hard lock. */
export interface Character extends Body<Fighter, CharacterState> {
  type: 'character';
  strategy: 'playable' | 'idle';
  /** Above 0 in battle stance. */
  battleTicksLeft: number;
  /** Facing a near target while stepping in any direction. */
  strafing: boolean;
  /** The target was chosen by the player. */
  lockedOn: boolean;
  stamina: number;
  blinkCharges: Charges;
  /** How long the clip that plays over its state has left, and how long it is in all. */
  gesture: Cooldown;
  /** 0, or the strike under way counted from 1. */
  comboStep: number;
  element: Element;
  switchCooldown: Cooldown;
  skillCooldowns: Record<Element, Cooldown>;
  /** The element on the blade. */
  enchant: Element | null;
  enchantTicksLeft: number;
  control: ControlState;
  traversal: TraversalState;
  attack: AttackState;
}

export type MonsterState = 'idle' | 'patrol' | 'chase' | 'attack' | 'return' | 'hit' | 'stunned' | 'dead';

/** A walker's place on the navmesh and its way across it. */
export interface Route {
  /** The index of the polygon underfoot. */
  region: number;
  /** The corners still ahead, three numbers each, the next one last. Only the first, the goal, has a height. */
  corners: number[];
  /** Where the corners were found for. */
  goal: Vec3;
  stalledTicks: number;
}

export interface Monster extends Body<Species, MonsterState> {
  type: 'monster';
  /** The index of its camp, or -1. */
  campIndex: number;
  home: Vec3;
  homeYaw: number;
  bornTick: number;
  /** Whether it has joined a fight; its health bar shows. */
  engaged: boolean;
  poise: number;
  /** While it runs, poise cannot break. */
  steadfastTicksLeft: number;
  slowTicksLeft: number;
  /** The ground's height below it; it is airborne above that. */
  groundHeight: number;
  /** Until the idle ends, or the pause between attacks. */
  waitTicksLeft: number;
  /** Whether the pack lets it close in and attack. */
  hasTurn: boolean;
  lastTurnTick: number;
  /** The yaw from its target at which it waits. */
  ringYaw: number;
  ringMetres: number;
  /** Whether it could walk up to its target when it last looked. */
  canReach: boolean;
  unreachableTicks: number;
  attackIndex: number;
  moveIndex: number;
  /** By attack. */
  attackReadyTicks: number[];
  route: Route;
}

export type Actor = Character | Monster;

export interface Projectile {
  id: number;
  rules: ProjectileRules;
  ownerId: number;
  team: Team;
  damage: number;
  position: Vec3;
  previousPosition: Vec3;
  velocity: Vec3;
  ticksLeft: number;
  struckIds: number[];
}

export interface Zone {
  id: number;
  rules: ZoneRules;
  ownerId: number;
  team: Team;
  damage: number;
  position: Vec3;
  ageTicks: number;
}

export interface CampState {
  rules: Camp;
  /** `cleared` until the hero has been away long enough. */
  phase: 'dormant' | 'awake' | 'cleared';
  awayTicks: number;
}

/** A placed thing that the interact button uses. */
export interface Fixture {
  rules: LevelObject;
  position: Vec3;
  yaw: number;
  /** When it was opened, awakened, visited or gathered, or `null`. One used on an earlier visit has a tick long past. */
  openedTick: number | null;
}

export interface Platform {
  rules: PlatformRules;
  /** The middle of its top face. */
  position: Vec3;
  previousPosition: Vec3;
}

export interface WorldState {
  tick: number;
  level: string;
  paused: boolean;
  progress: Progress;
  /** In a level whose climate changes, this is `progress.weather` itself. */
  weather: Weather;
  nextId: number;
  random: { combat: Random; monsters: Random; elements: Random; weather: Random };
  /** The id of the character under control. */
  heroId: number;
  characters: Character[];
  monsters: Monster[];
  projectiles: Projectile[];
  zones: Zone[];
  elements: ElementalField;
  camps: CampState[];
  fixtures: Fixture[];
  platforms: Platform[];
  /** The id of the region that the hero is in, or `null` in a level with none. */
  regionId: string | null;
  guide: Guide | null;
  /** What the monster finder is marking on the map. */
  quarry: Quarry | null;
  /** The index of the fixture that the interact button would use, or -1. */
  promptIndex: number;
  /** The index of the sign being read, or -1. The game stands still meanwhile, and `paused` is true. */
  readingIndex: number;
  /** Drawn round the fight while the hero casts a skill. */
  curtain: 'open' | 'vignette' | 'closed';
  curtainReadyTick: number;
}

/** How long a dead monster stays: it falls during the first half and fades during the second. */
export const CORPSE_TICKS = 100;

export function heroOf(state: WorldState): Character {
  const { characters, heroId } = state;
  for (let i = 0; i < characters.length; i++) if (characters[i].id === heroId) return characters[i];
  throw new Error('The level has no hero');
}

/** Monsters are kept in the order of their ids, so this is a binary search. */
export function actorById({ characters, monsters }: WorldState, id: number): Actor | undefined {
  for (let i = 0; i < characters.length; i++) if (characters[i].id === id) return characters[i];
  let low = 0;
  let high = monsters.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (monsters[middle].id === id) return monsters[middle];
    if (monsters[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}
