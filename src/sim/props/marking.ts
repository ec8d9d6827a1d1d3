import { angleBetween, radians } from '../../core/maths.ts';
import { flatDistance, yawTowards } from '../../core/vector.ts';
import { heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { PropFinder } from './finder.ts';
import { isShelteredFrom } from './shelter.ts';
import type { Prop } from './state.ts';

const RANGE_METRES = 15;
const CONE = radians(35);
const RETHINK_TICKS = 5;
// A candidate's cost is its distance in metres, plus these.
const OFF_FACING_METRES_PER_RADIAN = 24;
const ALREADY_ON_METRES = 2;

function answersToElements({ phase, settled, rules: { traits } }: Prop): boolean {
  if (phase === 'gone' || settled) return false;
  // A balloon, like a raft, is steered by the way that its rider faces, which a mark would change.
  if (traits.buoyant || (traits.emitter && !traits.torch)) return false;
  if (traits.railed || traits.switched || traits.porous) return true;
  if (traits.growing) return phase === 'off';
  const { torch, flammable, explosive, conductor, attuned, windDriven, pushed, floating } = traits;
  return Boolean(torch || flammable || explosive || conductor || attuned || windDriven || (pushed && !floating));
}

/** The soft lock on objects: while the hero has no target, marks the prop that she most nearly faces. */
export function updateMark(site: Site, finder: PropFinder): void {
  const { state } = site;
  const hero = heroOf(state);
  if (state.tick % RETHINK_TICKS !== 0 || hero.action.move) return;
  state.props.markedIndex = -1;
  if (hero.targetId !== 0) return;
  let least = Infinity;
  for (let i = finder.search(hero.position, RANGE_METRES) - 1; i >= 0; i--) {
    const prop = finder.found[i];
    if (!answersToElements(prop)) continue;
    const offFacing = angleBetween(yawTowards(hero.position, prop.position), hero.yaw);
    const cost =
      flatDistance(hero.position, prop.position) +
      offFacing * OFF_FACING_METRES_PER_RADIAN +
      (prop.phase === 'on' ? ALREADY_ON_METRES : 0);
    if (offFacing > CONE || cost >= least || isShelteredFrom(site, prop, hero.position)) continue;
    least = cost;
    state.props.markedIndex = prop.index;
  }
}
