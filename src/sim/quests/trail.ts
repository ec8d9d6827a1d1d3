import { flatDistance } from '../../core/vector.ts';
import { ARRIVAL_METRES, createGuide, keepUp } from '../guide/guide.ts';
import { footingOf, planTrail } from '../guide/plan.ts';
import type { Guide } from '../guide/state.ts';
import { heroOf, type WorldState } from '../state.ts';
import type { Site } from '../world/site.ts';

/** The goal speaks for itself within `hide`, and its trail comes back beyond `show`. */
const NEAR_METRES = { hide: 4.5, show: 8 };
/** A goal that walks is sought again once it has moved this share of the way to it, and this far. */
const DRIFT = { share: 0.25, metres: 3 };

/** The one trail that is shown. */
export function trailOf({ guide, quests }: WorldState): Guide | null {
  return guide ?? quests.guide;
}

/** Keeps a trail to the tracked goal. It gives way to the player's own ping, and to a race's rings. */
export function updateTrail(site: Site): void {
  const { state } = site;
  const { quests } = state;
  const { goal, guide } = quests;
  const isWanted = goal && goal.kind !== 'nowhere' && !state.guide && !quests.clock?.rings;
  const metres = isWanted ? flatDistance(goal.position, heroOf(state).position) : 0;
  if (!goal || metres < (guide ? NEAR_METRES.hide : NEAR_METRES.show)) {
    quests.guide = null;
    return;
  }
  if (guide && flatDistance(guide.goal, goal.position) < Math.max(metres * DRIFT.share, DRIFT.metres)) {
    keepUp(site, guide);
    return;
  }
  const footing = footingOf(site);
  quests.guide =
    footing && createGuide(site, { ...goal.position }, ARRIVAL_METRES, planTrail(site, footing, goal.position));
}
