import { heightAt } from '../../content/heightfield.ts';
import { unknownItem } from '../../content/items/unknown.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { inWords } from '../items/bag.ts';
import type { Spot } from '../navigation/surface.ts';
import type { Site } from '../world/site.ts';
import { ARRIVAL_METRES, startGuide } from './guide.ts';
import { type Plan, planTrail, trailhead, walkTo } from './plan.ts';
import { catalogue, type Quarry, type Sources, sourcesOf } from './quarry.ts';
import { lengthOf } from './trail.ts';

interface Place {
  goal: Vec3;
  radiusMetres: number;
  /** A camp that has been cleared, or a patch that has been gathered. */
  isSpent: boolean;
}

type Candidate = Place & { straightMetres: number };

/** Marks where a quarry is to be had, and leads to the nearest place by walking. Spent ones count only if all are. */
export function find(site: Site, quarry: Quarry): void {
  const places = placesOf(site, sourcesOf(site, quarry));
  if (places.length === 0) throw new Error(whyNot(site, quarry));
  const fresh = places.filter(({ isSpent }) => !isSpent);
  const start = trailhead(site);
  const candidates = (fresh.length > 0 ? fresh : places)
    .map((place) => ({ ...place, straightMetres: flatDistance(place.goal, start.position) }))
    .sort((a, b) => a.straightMetres - b.straightMetres);
  const { goal, radiusMetres, plan } = nearestByWalking(site, start, candidates);
  site.state.quarry = quarry;
  startGuide(site, goal, radiusMetres + ARRIVAL_METRES, plan);
}

function placesOf({ level }: Site, { camps, patches, keeper }: Sources): Place[] {
  return [
    ...camps.map(({ rules: { at, radiusMetres }, phase }) => ({
      goal: vec3(at[0], heightAt(level.heightfield, ...at), at[1]),
      radiusMetres,
      isSpent: phase === 'cleared',
    })),
    ...patches.map(({ position, openedTick }) => ({
      goal: { ...position },
      radiusMetres: 0,
      isSpent: openedTick !== null,
    })),
    ...(keeper ? [{ goal: { ...keeper.person.position }, radiusMetres: 0, isSpent: false }] : []),
  ];
}

function whyNot(site: Site, { kind, name }: Quarry): string {
  if (kind === 'item') return unknownItem(site.content.items, name) ?? `Nothing here yields ${inWords(name)}`;
  const known = [...catalogue(site, kind).keys()].sort();
  return `No camp here has the species "${name}". There are: ${known.join(', ') || 'none'}`;
}

/** No walk is shorter than the straight line, so most candidates, which come in that order, need no search. */
function nearestByWalking(site: Site, start: Spot, candidates: Candidate[]): Candidate & { plan: Plan } {
  let best: (Candidate & { plan: Plan }) | null = null;
  let least = Infinity;
  for (const candidate of candidates) {
    if (candidate.straightMetres >= least) break;
    if (!walkTo(site, start, candidate.goal)) continue;
    const plan = planTrail(site, start, candidate.goal);
    const metres = lengthOf(plan.points);
    if (metres >= least) continue;
    best = { ...candidate, plan };
    least = metres;
  }
  return best ?? { ...candidates[0], plan: planTrail(site, start, candidates[0].goal) };
}
