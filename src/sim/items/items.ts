import { itemsIn } from '../../content/items/loot.ts';
import { regionAt } from '../../content/regions.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { Button, type Intent } from '../intent.ts';
import { progressKey } from '../progress.ts';
import { itemsWanted } from '../quests/standing.ts';
import { actorById } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { addItem } from './bag.ts';
import type { ItemsCommand } from './commands.ts';
import { dropReward, recallLeftovers, updateDrops } from './drops.ts';
import { gainExperience } from './experience.ts';
import { markSeen } from './listing.ts';
import { lootLevel, rollChest, rollMonster } from './loot.ts';
import { equip, refit, unequip } from './outfit.ts';
import { firePerks, listenForPerks } from './perks.ts';
import { grant } from './reward.ts';
import { digest, pressQuickSlot, setQuickSlot, useItem } from './using.ts';

/** Drops, the bag, gear and experience. */
export class Items {
  constructor(private readonly site: Systems) {
    const { events } = site;
    const { discoveries } = site.content.items.growth;
    recallLeftovers(site);
    refit(site);
    listenForPerks(site);
    events.on('died', ({ target }) => this.plunder(target));
    events.on('chestOpened', ({ id, position }) => this.empty(id, position));
    events.on('waystoneAwakened', () => gainExperience(site, discoveries.waystone));
    events.on('viewpointVisited', () => gainExperience(site, discoveries.viewpoint));
  }

  update({ pressed }: Intent): void {
    const { site } = this;
    digest(site);
    if (pressed & Button.quick1) pressQuickSlot(site, 0);
    if (pressed & Button.quick2) pressQuickSlot(site, 1);
    firePerks(site);
    updateDrops(site);
  }

  /** A command that is refused throws before it changes anything. */
  obey(command: ItemsCommand): void {
    const { site } = this;
    if (command.type === 'give') addItem(site, command.item, command.count, 'given');
    else if (command.type === 'grant') grant(site, command.reward, 'given');
    else if (command.type === 'equip') equip(site, command.uid);
    else if (command.type === 'unequip') unequip(site, command.slot);
    else if (command.type === 'useItem') useItem(site, command.item);
    else if (command.type === 'setQuickSlot') setQuickSlot(site, command.slot, command.item);
    else markSeen(site.state.progress, command.keys);
  }

  private plunder(id: number): void {
    const { state, content } = this.site;
    const monster = actorById(state, id);
    if (monster?.type !== 'monster' || state.items.isBare) return;
    const { rules, level, elite, position, groundHeight } = monster;
    const haul = rollMonster(state.random.items, content.items.growth, rules.loot, level, elite);
    // A quest that leads her to a camp must not send her on empty-handed.
    const table = itemsIn(rules.loot, lootLevel(content.items.growth, level, elite));
    for (const item of itemsWanted(state.progress, content.quests.list))
      if (table.includes(item)) haul.items[item] ??= 1;
    dropReward(this.site, haul, vec3(position.x, groundHeight, position.z));
  }

  private empty(id: string, position: Vec3): void {
    const { state, content, level, landmarks } = this.site;
    const chest = landmarks.fixtureByKey.get(progressKey(state.level, { id }))?.rules;
    if (chest?.kind !== 'chest') return;
    const region = regionAt(level.landscape, ...chest.at);
    const haul = chest.reward ?? rollChest(state.random.items, content.items.chests, chest.coins, region?.id);
    dropReward(this.site, haul, position);
  }
}
