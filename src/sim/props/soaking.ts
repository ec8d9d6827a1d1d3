import { toTicks } from '../../core/time.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Dose } from '../elements/contact.ts';
import { react } from '../elements/react.ts';
import { createSource } from '../elements/state.ts';
import { type Actor, heroOf, type WorldState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { type Exposure, expose } from './exposure.ts';
import type { PropFinder } from './finder.ts';
import { waterLevelAt } from './pools.ts';

const GAUGE = 1;
const POURING_SHARE = 0.3;
const WADING = { everyTicks: toTicks(0.5), metres: 0.08 };
/** Rain wets what has no roof within `roofMetres`. */
const RAIN = { everyTicks: toTicks(3), roofMetres: 8, propMetres: 40 };
/** Above a prop's own solid. */
const CLEARANCE_METRES = 0.3;

const dose: Dose = { element: 'water', gauge: GAUGE, source: createSource(), direction: 0 };
const raindrop: Exposure = { element: 'water', gauge: GAUGE, sourceId: 0, direction: 0, chargeTick: 0 };
const head = vec3();
const sky = vec3();

/** Whether the rain is heavy enough to wet and to douse. */
export function isPouring({ weather }: WorldState): boolean {
  return weather.rain > POURING_SHARE;
}

/** Wets whoever stands in water or in the rain, and the props near the hero that rain can douse. */
export function soak(site: Site, finder: PropFinder): void {
  const { state } = site;
  soakActors(site, state.characters);
  soakActors(site, state.monsters);
  if (state.tick % RAIN.everyTicks !== 0 || !isPouring(state)) return;
  for (let i = finder.search(heroOf(state).position, RAIN.propMetres) - 1; i >= 0; i--) {
    const prop = finder.found[i];
    const { torch, flammable, explosive } = prop.rules.traits;
    const feelsRain = torch ? !torch.hooded : flammable || explosive;
    if (feelsRain && isUnderSky(site, prop.position, prop.rules.heightMetres)) expose(site, prop, raindrop);
  }
}

/** Each creature has its own ticks for this, so that a crowd's cost is spread out. */
function soakActors(site: Site, actors: readonly Actor[]): void {
  const { tick } = site.state;
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i];
    const turn = tick + actor.id;
    if (turn % WADING.everyTicks !== 0 || actor.health.life !== 'alive' || hasOwnAura(actor)) continue;
    const wadingHeight = waterLevelAt(site.state, actor.position.x, actor.position.z) - WADING.metres;
    const isRainedOn = isPouring(site.state) && turn % RAIN.everyTicks === 0;
    if (actor.position.y >= wadingHeight && !(isRainedOn && isUnderSky(site, actor.position, actor.rules.heightMetres)))
      continue;
    dose.source.level = actor.level;
    dose.source.against = actor.team;
    react(site, actor, dose);
  }
}

/** Endless water on an aura that comes back by itself would be an endless reaction. */
function hasOwnAura(actor: Actor): boolean {
  return actor.type === 'monster' && actor.rules.traits.elemental !== undefined;
}

function isUnderSky({ terrain }: Site, feet: Vec3, heightMetres: number): boolean {
  copyVec(head, feet).y += heightMetres + CLEARANCE_METRES;
  copyVec(sky, head).y += RAIN.roofMetres;
  return terrain.sweep(head, sky, 0) === 1;
}
