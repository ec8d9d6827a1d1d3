import { cos, sin, TAU } from '../../../core/maths.ts';
import { nextRandom } from '../../../core/random.ts';
import { lerpVec, setVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { Battlefield } from '../../battlefield.ts';
import { actorById } from '../../state.ts';
import { drain, reduced } from '../auras.ts';
import { announce, type Contact, consume, type ReactionRule, WET } from '../contact.ts';
import { type Landing, schedule } from '../sequels.ts';
import { type Aura, type Bearer, copySource, createSource, type Sequel } from '../state.ts';

const GREEN: readonly Aura[] = ['grass', 'quicken', 'fuel'];
/** A core is tossed from this high, so that it clears a slope beside its bearer. */
const TOSS_HEIGHT_METRES = 1;
const TOSS_GAP_METRES = 0.3;

const tossedFrom = vec3();
const tossedTo = vec3();

/** Water and grass leave a core, which bursts after a while. */
export const bloom: ReactionRule = (field, bearer, contact) => {
  const { ratios } = field.content.reactions.bloom;
  const byWater = contact.element === 'water';
  if (consume(bearer, contact, byWater ? GREEN : WET, byWater ? ratios.water : ratios.grass) > 0) {
    sow(field, bearer, contact);
  }
};

/** Quicken cannot stay beside water: once a hit has resolved, it blooms as a grass hit would. */
export const bloomQuicken: ReactionRule = (field, bearer, contact) => {
  const { auras } = bearer.elements;
  if (auras.quicken === 0 || auras.water === 0) return;
  const ratio = field.content.reactions.bloom.ratios.grass;
  auras.quicken = reduced(auras.quicken, drain(bearer.elements, WET, auras.quicken * ratio) / ratio);
  sow(field, bearer, contact);
};

/** Lays a core beside the bearer. One too many makes the oldest burst. */
export const sproutCore: Landing = (field, sequel) => {
  const { state } = field;
  const { coreLifeTicks, maxCores } = field.content.reactions.bloom;
  state.elements.cores.push({
    id: state.nextId++,
    position: placeBeside(field, sequel),
    bearerId: sequel.bearerId,
    source: copySource(createSource(), sequel.source),
    burstTick: state.elements.clock + coreLifeTicks,
  });
  if (state.elements.cores.length > maxCores) burstOldest(field);
};

export function burstRipeCores(field: Battlefield): void {
  const { cores, clock } = field.state.elements;
  while (cores.length > 0 && cores[0].burstTick <= clock) burstOldest(field);
}

function sow(field: Battlefield, bearer: Bearer, contact: Contact): void {
  announce(field, 'bloom', bearer, contact);
  schedule(field, 'bloom', 'sprout', field.content.reactions.bloom.sproutTicks, contact.source, bearer);
}

function burstOldest(field: Battlefield): void {
  const core = field.state.elements.cores.shift();
  if (core) schedule(field, 'bloom', 'damage', 0, core.source, core);
}

/** On the ground in a random direction, on this side of any wall. */
function placeBeside({ state, content, terrain }: Battlefield, { bearerId, position }: Sequel): Vec3 {
  const { coreRadiusMetres } = content.reactions.bloom;
  const metres = (actorById(state, bearerId)?.rules.radiusMetres ?? 0) + coreRadiusMetres + TOSS_GAP_METRES;
  const yaw = nextRandom(state.random.elements) * TAU;
  setVec(tossedFrom, position.x, position.y + TOSS_HEIGHT_METRES, position.z);
  setVec(tossedTo, position.x + sin(yaw) * metres, tossedFrom.y, position.z + cos(yaw) * metres);
  const place = lerpVec(vec3(), tossedFrom, tossedTo, terrain.sweep(tossedFrom, tossedTo, coreRadiusMetres));
  const ground = terrain.groundBelow(place.x, place.y, place.z);
  place.y = Number.isFinite(ground) ? ground : position.y;
  return place;
}
