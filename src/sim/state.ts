import type { LevelObject, PlatformRules } from '../content/level.ts';
import type { Random } from '../core/random.ts';
import type { Vec3 } from '../core/vector.ts';
import type { BossesState } from './bosses/state.ts';
import type { Character } from './character/state.ts';
import type { Projectile, Zone } from './combat/state.ts';
import type { DescentState } from './descent/state.ts';
import type { ElementalField } from './elements/state.ts';
import type { Quarry } from './guide/quarry.ts';
import type { Guide } from './guide/state.ts';
import type { ItemsState } from './items/state.ts';
import type { CampState, Monster } from './monsters/state.ts';
import type { PartyState } from './party/state.ts';
import type { Progress } from './progress.ts';
import type { PropsState } from './props/state.ts';
import type { QuestsState } from './quests/state.ts';
import type { ShrinesState } from './shrines/state.ts';
import type { TradesState } from './trades/state.ts';
import type { VillageState } from './village/state.ts';
import type { Weather } from './world/weather.ts';

export type * from './character/state.ts';
export type * from './combat/state.ts';
export type * from './monsters/state.ts';

// All that changes during play, as plain data. Ids start at 1 and are never reused; 0 means nobody.
// Fields named `rules` or `move` point into the content, which never changes.

export type Actor = Character | Monster;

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

/** Takes the place of the HUD and the controls while time goes on. The player answers it with commands. */
export type Activity = 'dialogue' | 'hammer' | 'board';

export interface WorldState {
  tick: number;
  level: string;
  paused: boolean;
  progress: Progress;
  /** In a level whose climate changes, this is `progress.weather` itself. */
  weather: Weather;
  nextId: number;
  random: Record<
    'combat' | 'monsters' | 'elements' | 'party' | 'props' | 'items' | 'village' | 'trades' | 'weather',
    Random
  >;
  /** The id of the character under control. */
  heroId: number;
  characters: Character[];
  monsters: Monster[];
  projectiles: Projectile[];
  zones: Zone[];
  elements: ElementalField;
  party: PartyState;
  bosses: BossesState;
  props: PropsState;
  items: ItemsState;
  trades: TradesState;
  village: VillageState;
  quests: QuestsState;
  shrines: ShrinesState;
  descent: DescentState;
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
  activity: Activity | null;
  /** Drawn round the fight while the played fighter casts a skill; `black` is for a burst. */
  curtain: 'open' | 'vignette' | 'closed' | 'black';
  curtainReadyTick: number;
}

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
