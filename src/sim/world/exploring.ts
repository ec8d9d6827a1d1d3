import type { LoadedLevel } from '../../content/content.ts';
import type { Region } from '../../content/landscape.ts';
import type { ObjectOf } from '../../content/level.ts';
import { regionAt } from '../../content/regions.ts';
import type { Vec3 } from '../../core/vector.ts';
import { progressKey } from '../progress.ts';
import { heroOf, type WorldState } from '../state.ts';
import type { Site } from './site.ts';

const CHECK_TICKS = 30;
/** Passing this near marks a thing on the map. */
const NOTICED_METRES = { chest: 12, camp: 30 };
/** She must be this far into a region, so that walking along a border announces nothing. */
const BORDER_METRES = 4;

/** Marks what the hero passes, and notes the region that she comes into. */
export function explore(site: Site): void {
  const { state, level, events } = site;
  if (state.tick % CHECK_TICKS !== 0) return;
  const { position } = heroOf(state);
  markAround(site, position, NOTICED_METRES.chest, NOTICED_METRES.camp);
  const region = regionAt(level.landscape, position.x, position.z);
  if (!region || region.id === state.regionId || !isWellInside(level, region, position)) return;
  state.regionId = region.id;
  events.emit({ type: 'regionEntered', tick: state.tick, id: region.id, title: region.title });
}

export function lookOut(site: Site, rules: ObjectOf<'viewpoint'>, position: Vec3): void {
  const { state, events } = site;
  const { id, title, sightMetres } = rules;
  state.progress.viewpoints.push(progressKey(state.level, rules));
  const marked = markAround(site, position, sightMetres, sightMetres);
  events.emit({ type: 'viewpointVisited', tick: state.tick, id, title, marked, position: { ...position } });
}

/** The regions that the map hides: those with a waystone and none awake. The one that the level starts in is known. */
export function veiledRegions({ landscape, start }: LoadedLevel, { fixtures }: WorldState): Region[] {
  const waystones = fixtures.filter(({ rules }) => rules.kind === 'waystone');
  const home = regionAt(landscape, ...start.at);
  return landscape.regions.filter((region) => {
    const own = waystones.filter(({ rules }) => regionAt(landscape, ...rules.at) === region);
    return region !== home && own.length > 0 && own.every(({ openedTick }) => openedTick === null);
  });
}

function isWellInside({ landscape }: LoadedLevel, region: Region, { x, z }: Vec3): boolean {
  return (
    regionAt(landscape, x - BORDER_METRES, z) === region &&
    regionAt(landscape, x + BORDER_METRES, z) === region &&
    regionAt(landscape, x, z - BORDER_METRES) === region &&
    regionAt(landscape, x, z + BORDER_METRES) === region
  );
}

/** Returns how many were new to the map. */
function markAround(site: Site, centre: Vec3, chestMetres: number, campMetres: number): number {
  const { state, landmarks } = site;
  const { fixtures, camps, foundIds } = landmarks;
  const known = foundIds.size;
  for (let i = fixtures.search(centre, chestMetres) - 1; i >= 0; i--) {
    const { rules, openedTick } = state.fixtures[fixtures.found[i]];
    if (rules.kind === 'chest' && openedTick === null) mark(site, rules);
  }
  for (let i = camps.search(centre, campMetres) - 1; i >= 0; i--) mark(site, state.camps[camps.found[i]].rules);
  return foundIds.size - known;
}

function mark({ state, events, landmarks }: Site, thing: { id: string }): void {
  if (landmarks.foundIds.has(thing.id)) return;
  landmarks.foundIds.add(thing.id);
  state.progress.found.push(progressKey(state.level, thing));
  events.emit({ type: 'found', tick: state.tick, id: thing.id });
}
