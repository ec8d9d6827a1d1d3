import { heightAt } from '../../../src/content/heightfield.ts';
import { flatDistance, type Vec3, vec3 } from '../../../src/core/vector.ts';
import type { Guide } from '../../../src/sim/guide/state.ts';
import { lengthOf } from '../../../src/sim/guide/trail.ts';
import { type CampState, type Fixture, heroOf } from '../../../src/sim/state.ts';
import type { Playable } from '../player.ts';

/** Something by the way that is worth leaving the trail for. */
export interface Sight {
  id: string;
  position: Vec3;
  /** What she uses there. With none, it is a camp to clear. */
  fixture?: Fixture;
}

/** A waystone is always worth this walk. Herbs and ore are worth this share of the walk to a chest. */
const WORTH = { waystoneMetres: 70, gatheringShare: 0.3 };
/** A walk may be this much longer than the straight line. */
const ROUNDABOUT = { scale: 1.5, metres: 8 };
const SAME_HEIGHT_METRES = 1.5;
/** She leaves alone a camp that is more levels above her than this. */
export const DARING_LEVELS = 3;
/** A waystone must save her this much of a walk. */
const WARP_SAVES_METRES = 70;
/** Walks are measured from only so many of the waystones nearest to a goal. */
const WAYSTONES_TRIED = 2;

/** The length of the walk between two places, which is infinite if there is none. */
function walkMetres(game: Playable, from: Vec3, to: Vec3): number {
  const path = game.path(from, to);
  return path && Math.abs(path[path.length - 1].y - to.y) < SAME_HEIGHT_METRES ? lengthOf(path) : Infinity;
}

function worthMetres({ state }: Playable, { rules, openedTick }: Fixture, strayMetres: number): number {
  if (openedTick !== null || state.props.sealed.includes(rules.id)) return 0;
  if (rules.kind === 'waystone') return WORTH.waystoneMetres;
  if (rules.kind === 'herb' || rules.kind === 'ore') return strayMetres * WORTH.gatheringShare;
  return rules.kind === 'chest' || rules.kind === 'viewpoint' ? strayMetres : 0;
}

function isFairGame({ content, state }: Playable, { phase, rules }: CampState): boolean {
  const isOrdinary = rules.members.every(({ species }) => {
    const kind = content.species.get(species);
    return !kind?.boss && kind?.temper !== 'inert';
  });
  return phase === 'awake' && isOrdinary && rules.level <= heroOf(state).level + DARING_LEVELS;
}

/** The nearest sight that a short walk leads to. All that she looks at is added to `seen`, and passed over thereafter. */
export function nextSight(game: Playable, strayMetres: number, seen: Set<string>): Sight | undefined {
  const { state, level } = game;
  const { position: here } = heroOf(state);
  const away = ({ position }: Pick<Sight, 'position'>): number => flatDistance(here, position);
  const fixtures = state.fixtures
    .filter((each) => away(each) < WORTH.waystoneMetres && away(each) < worthMetres(game, each, strayMetres))
    .map((fixture): Sight => ({ id: fixture.rules.id, position: fixture.position, fixture }));
  const camps = state.camps
    .filter((camp) => isFairGame(game, camp))
    .map(({ rules: { id, at } }): Sight => ({ id, position: vec3(at[0], heightAt(level.heightfield, ...at), at[1]) }))
    .filter((camp) => away(camp) < strayMetres);
  const unseen = [...fixtures, ...camps].filter(({ id }) => !seen.has(id)).sort((a, b) => away(a) - away(b));
  return unseen.find((sight) => {
    seen.add(sight.id);
    return walkMetres(game, here, sight.position) < away(sight) * ROUNDABOUT.scale + ROUNDABOUT.metres;
  });
}

/** The awakened waystones, the nearest to a place first. */
export function waystonesBy({ state }: Playable, place: Vec3): Fixture[] {
  return state.fixtures
    .filter(({ rules, openedTick }) => rules.kind === 'waystone' && openedTick !== null)
    .sort((a, b) => flatDistance(a.position, place) - flatDistance(b.position, place));
}

/** The waystone from which the ping is the shortest walk, if that is much less than from here. */
export function shortCut(game: Playable): Fixture | undefined {
  const { goal, points, metres, reach } = game.state.guide as Guide;
  // With no walk from here, she may be the one who is cut off.
  const wayRound = reach === 'walk' ? undefined : bestWaystone(game, goal, Infinity);
  return wayRound ?? bestWaystone(game, points[points.length - 1], metres - WARP_SAVES_METRES);
}

function bestWaystone(game: Playable, goal: Vec3, underMetres: number): Fixture | undefined {
  return waystonesBy(game, goal)
    .slice(0, WAYSTONES_TRIED)
    .filter(({ position }) => flatDistance(position, goal) < underMetres)
    .map((waystone) => ({ waystone, walk: walkMetres(game, waystone.position, goal) }))
    .filter(({ walk }) => walk < underMetres)
    .sort((a, b) => a.walk - b.walk)[0]?.waystone;
}
