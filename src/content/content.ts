import type { Daylight } from './daylight.ts';
import type { DescentContent } from './descent/index.ts';
import type { Fighter } from './fighter.ts';
import type { Heightfield } from './heightfield.ts';
import type { ItemsContent } from './items/index.ts';
import type { Level } from './level.ts';
import type { PackedNavmesh } from './navmesh.ts';
import type { PropKinds } from './placed-props.ts';
import type { QuestsContent } from './quests/index.ts';
import type { ReactionRules } from './reactions.ts';
import type { Solid } from './solids.ts';
import type { Species } from './species.ts';
import type { StatRules } from './stats.ts';
import type { Tinder } from './tinder.ts';
import type { TradesContent } from './trades/index.ts';
import type { VillageContent } from './village/index.ts';

/** Everything in `assets/data/`, checked. It never changes during play. */
export interface Content {
  stats: StatRules;
  reactions: ReactionRules;
  daylight: Daylight;
  fighters: ReadonlyMap<string, Fighter>;
  props: PropKinds;
  species: ReadonlyMap<string, Species>;
  items: ItemsContent;
  trades: TradesContent;
  village: VillageContent;
  quests: QuestsContent;
  descent: DescentContent;
}

/** A level file with the baked parts that the simulation needs. */
export interface LoadedLevel extends Level {
  name: string;
  heightfield: Heightfield;
  solids: Iterable<Solid>;
  navmesh: PackedNavmesh;
  tinder: Tinder;
}
