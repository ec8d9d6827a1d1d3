import type { Quest, Step } from '../../content/quests/quest.ts';
import { toTicks } from '../../core/time.ts';
import { CAMP_METRES, spawnCamp } from '../monsters/camps.ts';
import { despawn } from '../monsters/spawn.ts';
import { actorById, type WorldState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { metresFrom } from './conditions.ts';
import { currentStep } from './standing.ts';
import type { Pack } from './state.ts';

/** A pack that is there to be practised on comes back after this long. */
const RETURN_TICKS = toTicks(4);

export function packOf({ quests: { packs } }: WorldState, quest: Quest, { pack }: Step): Pack | undefined {
  for (let i = 0; i < packs.length; i++) if (packs[i].quest === quest.id && packs[i].name === pack) return packs[i];
  return undefined;
}

export function countStanding(state: WorldState, { ids }: Pack): number {
  let count = 0;
  for (let i = 0; i < ids.length; i++) if ((actorById(state, ids[i])?.health.life ?? 'dead') !== 'dead') count += 1;
  return count;
}

/** Brings out a step's pack when the hero is near. */
export function musterPack(site: Site, quest: Quest, step: Step): void {
  const { state } = site;
  if (!step.pack || packOf(state, quest, step)) return;
  const rules = quest.packs[step.pack];
  if (metresFrom(state, rules.at) > CAMP_METRES.wake) return;
  const ids = spawnCamp(site, rules, -1);
  if (ids.length > 0) state.quests.packs.push({ quest: quest.id, name: step.pack, ids, fallenTicks: 0 });
}

/** Forgets the packs that she has left behind or that have fallen, so that a step which needs one gets it anew. */
export function dismissPacks(site: Site, elapsedTicks: number): void {
  const { state, content } = site;
  const { packs } = state.quests;
  for (let i = packs.length - 1; i >= 0; i--) {
    const pack = packs[i];
    const quest = content.quests.byId.get(pack.quest) as Quest;
    const isAway = metresFrom(state, quest.packs[pack.name].at) > CAMP_METRES.sleep;
    if (countStanding(state, pack) === 0 && currentStep(state.progress, quest)?.kind !== 'defeat')
      pack.fallenTicks += elapsedTicks;
    if (isAway) disband(site, pack);
    if (isAway || pack.fallenTicks >= RETURN_TICKS) packs.splice(i, 1);
  }
}

function disband(site: Site, { ids }: Pack): void {
  despawn(site, ({ id }) => ids.includes(id));
}
