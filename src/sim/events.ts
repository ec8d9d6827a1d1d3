import type { Vec3 } from '../core/vector.ts';
import type { BossHappening } from './bosses/events.ts';
import type { CharacterHappening } from './character/events.ts';
import type { CombatHappening } from './combat/events.ts';
import type { DescentHappening } from './descent/events.ts';
import type { Guide } from './guide/state.ts';
import type { ItemsHappening } from './items/events.ts';
import type { MonsterHappening } from './monsters/events.ts';
import type { PropHappening } from './props/events.ts';
import type { QuestsHappening } from './quests/events.ts';
import type { ShrinesHappening } from './shrines/events.ts';
import type { TradesHappening } from './trades/events.ts';
import type { VillageHappening } from './village/events.ts';

type Happening =
  | CombatHappening
  | CharacterHappening
  | MonsterHappening
  | BossHappening
  | PropHappening
  | ItemsHappening
  | TradesHappening
  | VillageHappening
  | QuestsHappening
  | ShrinesHappening
  | DescentHappening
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
  /** The hero has stepped up to something that is worked through a screen. */
  | { type: 'screenAsked'; screen: 'smithy' | 'bench' | 'shop' | 'descent' | 'credits' }
  /** `renewed` is the same place again, built from content that has been edited. */
  | { type: 'levelEntered'; level: string; renewed?: true };

/** What the simulation tells its observers. An event is theirs to keep: nothing in it changes later. */
export type GameEvent = Happening & { tick: number };
