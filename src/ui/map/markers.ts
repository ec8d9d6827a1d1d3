import type { Camp } from '../../content/camp.ts';
import type { ObjectOf } from '../../content/level.ts';
import { regionAt } from '../../content/regions.ts';
import type { GameView } from '../../sim/game-view.ts';
import { sourcesOf } from '../../sim/guide/quarry.ts';
import { idsIn } from '../../sim/progress.ts';
import { markOf } from '../../sim/quests/marks.ts';
import type { CampState, WorldState } from '../../sim/state.ts';
import { veiledRegions } from '../../sim/world/exploring.ts';
import { goalText, personName, questText } from '../hud/goal-words.ts';
import { nameOf, type TextKey, text, textOr, translated } from '../text.ts';
import type { MapView, Place } from './view.ts';

/** From the least important, which is drawn first and gives way to the others. */
export const MARKER_LOOKS = [
  'camp',
  'chest',
  'visitedViewpoint',
  'viewpoint',
  'offer',
  'gate',
  'companion',
  'boss',
  'patch',
  'quarry',
  'dormantWaystone',
  'waystone',
  'goal',
] as const;

/** Something on the map that can be selected. */
export interface Marker extends Place {
  look: (typeof MARKER_LOOKS)[number];
  id: string;
  title: string;
  about: string;
  camp?: CampState;
}

/**
 * All that the player knows of. Waystones always show, since they are how the rest is learnt,
 * and so do quests' givers, whom the journal names.
 */
export function listMarkers(game: GameView): Marker[] {
  const { content, level, state } = game;
  const sought = sourcesOf(game, state.quarry);
  const found = idsIn(level.name, state.progress.found);
  const veiled = veiledRegions(level, state);
  const isCharted = (at: Camp['at']): boolean => !veiled.some((region) => region === regionAt(level.landscape, ...at));
  const markers: Marker[] = [];
  const add = (
    look: Marker['look'],
    { id, at: [x, z] }: Pick<Camp, 'id' | 'at'>,
    title: string,
    about: string,
  ): number => markers.push({ look, id, x, z, title, about });

  for (const { rules, openedTick } of state.fixtures) {
    const used = openedTick !== null;
    if (rules.kind === 'waystone') {
      const look = used ? 'waystone' : 'dormantWaystone';
      add(look, rules, translated(rules.title), text(`map.${look}`));
    } else if (rules.kind === 'viewpoint') {
      const look = used ? 'visitedViewpoint' : 'viewpoint';
      if (used || isCharted(rules.at)) add(look, rules, translated(rules.title), text(`map.${look}`));
    } else if (rules.kind === 'gate' && isCharted(rules.at)) add('gate', rules, ...gateWords(state, rules));
    else if (rules.kind === 'chest' && !used && found.has(rules.id) && !level.shrine)
      add('chest', rules, text('map.chest'), text('map.unopened'));
  }
  for (const { rules, openedTick } of sought.patches) {
    if (rules.kind !== 'herb' && rules.kind !== 'ore') continue;
    add('patch', rules, nameOf('item', rules.item), text(`finder.${openedTick === null ? rules.kind : 'spent'}`));
  }
  for (const camp of state.camps) {
    const { rules } = camp;
    const isQuarry = sought.camps.includes(camp);
    const boss = rules.members.map(({ species }) => content.species.get(species)?.boss).find(Boolean);
    if (!isQuarry && !found.has(rules.id) && !(boss && isCharted(rules.at))) continue;
    const members = rules.members.map(({ species, count }) =>
      text('map.members', { count, name: nameOf('species', species) }),
    );
    if (boss) add('boss', rules, translated(boss.name), translated(boss.title));
    else add(isQuarry ? 'quarry' : 'camp', rules, text('map.camp', { level: rules.level }), members.join(', '));
    markers[markers.length - 1].camp = camp;
  }
  for (const { kind, at } of level.companions) {
    if (isCharted(at) && !state.progress.party.recruited.includes(kind))
      add('companion', { id: kind, at }, text('party.stranger'), textOr(`fighter.${kind}.rumour`, ''));
  }
  markers.push(...questMarkers(game));
  return markers.sort((a, b) => MARKER_LOOKS.indexOf(a.look) - MARKER_LOOKS.indexOf(b.look));
}

/** A gate is named after where it leads, and says if it is locked or its shrine is awake. */
function gateWords({ progress, quests }: WorldState, { id, to }: ObjectOf<'gate'>): [title: string, about: string] {
  const { cleared } = progress.shrines;
  const title = textOr(`level.${to}`, text('map.gate'));
  if (quests.lockedGates.includes(id)) return [title, text(`lock.${id}` as TextKey, { shrines: cleared.length })];
  return [title, text(cleared.includes(to) ? 'map.shrineAwake' : 'map.gate.about')];
}

/** The tracked goal, and the villagers who have a quest to give. */
function questMarkers({ content, state }: GameView): Marker[] {
  const { goal } = state.quests;
  const markers = state.village.people.flatMap(({ kind, position: { x, z } }): Marker[] => {
    if (markOf(state, content, kind) !== 'offer') return [];
    const title = personName(kind);
    return [{ look: 'offer', id: kind, x, z, title, about: text('journal.rumour', { name: title }) }];
  });
  const quest = goal && goal.kind !== 'nowhere' && content.quests.byId.get(goal.quest);
  if (!quest) return markers;
  const { x, z } = goal.position;
  return [...markers, { look: 'goal', id: quest.id, x, z, title: questText(quest), about: goalText(state, quest) }];
}

/** Chests and camps would bury a small picture of the whole island, so they wait for this many pixels a metre. */
const DETAIL_PIXELS_PER_METRE = 0.55;

export function isShown({ look }: Marker, view: MapView): boolean {
  return view.pixelsPerMetre >= DETAIL_PIXELS_PER_METRE || (look !== 'camp' && look !== 'chest' && look !== 'offer');
}

/** The nearest of some places within a distance of a point on screen. Of two as near, the later wins. */
export function nearestOnScreen<Each extends Place>(
  places: readonly Each[],
  view: MapView,
  point: Place,
  withinPixels: number,
): Each | null {
  let nearest: Each | null = null;
  let least = withinPixels / view.pixelsPerMetre;
  for (const place of places) {
    const metres = Math.hypot(place.x - point.x, place.z - point.z);
    if (metres > least) continue;
    nearest = place;
    least = metres;
  }
  return nearest;
}
