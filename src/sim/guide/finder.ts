import type { Camp } from '../../content/camp.ts';
import { heightAt } from '../../content/heightfield.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Spot } from '../navigation/surface.ts';
import type { Site } from '../world/site.ts';
import { ARRIVAL_METRES, startGuide } from './guide.ts';
import { type Plan, planTrail, trailhead, walkTo } from './plan.ts';
import { campHas, type Quarry, quarriesIn } from './quarry.ts';
import { lengthOf } from './trail.ts';

interface Candidate {
  camp: Camp;
  goal: Vec3;
  straightMetres: number;
}

/** Marks a quarry's camps, and leads to the nearest by walking. Cleared camps count only if all are. */
export function find(site: Site, quarry: Quarry): void {
  const { state, level } = site;
  const camps = state.camps.filter(({ rules }) => campHas(rules, quarry));
  if (camps.length === 0) {
    const known = quarriesIn(level.camps).map(({ name }) => name);
    throw new Error(`No camp here has the ${quarry.kind} "${quarry.name}". There are: ${known.join(', ') || 'none'}`);
  }
  const standing = camps.filter(({ phase }) => phase !== 'cleared');
  const start = trailhead(site);
  const candidates = (standing.length > 0 ? standing : camps).map(({ rules: camp }) => {
    const goal = vec3(camp.at[0], heightAt(level.heightfield, ...camp.at), camp.at[1]);
    return { camp, goal, straightMetres: flatDistance(goal, start.position) };
  });
  candidates.sort((a, b) => a.straightMetres - b.straightMetres);
  const { camp, goal, plan } = nearestByWalking(site, start, candidates);
  state.quarry = quarry;
  startGuide(site, goal, camp.radiusMetres + ARRIVAL_METRES, plan);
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
