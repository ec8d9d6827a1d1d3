import type { Landscape, Region } from '../content/landscape.ts';
import { regionAt } from '../content/regions.ts';
import type { GameView } from '../sim/game-view.ts';
import { heroOf } from '../sim/state.ts';

const VILLAGE_HOUSES = 4;

const villages = new WeakMap<Region, boolean>();

function isVillage(landscape: Landscape, region: Region): boolean {
  const houses = landscape.structures.filter(
    ({ kind, at }) => kind === 'house' && regionAt(landscape, ...at) === region,
  );
  return houses.length >= VILLAGE_HOUSES;
}

/** Whether the hero is in a region with several houses. */
export function isInVillage({ level: { landscape }, state }: GameView): boolean {
  const { x, z } = heroOf(state).position;
  const region = regionAt(landscape, x, z);
  if (!region) return false;
  if (!villages.has(region)) villages.set(region, isVillage(landscape, region));
  return villages.get(region) === true;
}
