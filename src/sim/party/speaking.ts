import { radians, turnTowards } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { distance, yawTowards } from '../../core/vector.ts';
import type { Character, WorldState } from '../state.ts';
import { personById } from '../village/people.ts';
import type { Site } from '../world/site.ts';
import { isCalmRound } from './members.ts';
import type { Offers } from './prompts.ts';
import { recruit } from './recruiting.ts';

const WAITING_TALK_METRES = 2.6;
/** No villager will talk with a fight going on this near. */
const CALM_METRES = 14;
const TURN_RADIANS_PER_SECOND = radians(420);

/** Villagers and waiting companions, to be spoken to. */
export function peopleOffers(site: Site): Offers {
  const { state } = site;
  return {
    kind: 'person',
    list(leader, offer) {
      const { characters, village } = state;
      for (let i = 0; i < characters.length; i++)
        if (characters[i].membership === 'waiting')
          offer(characters[i].id, characters[i].position, WAITING_TALK_METRES);
      for (let i = 0; i < village.people.length; i++) {
        const { id, position, manner, errand } = village.people[i];
        if (errand === 'following' || manner.deed === 'none') continue;
        if (distance(position, leader.position) < manner.talkMetres + 1 && isCalmRound(site, leader, CALM_METRES))
          offer(id, position, manner.talkMetres);
      }
    },
    words(id) {
      const { kind } = personById(state, id) as Character;
      const deed = state.village.people.find((each) => each.id === id)?.manner.deed;
      return deed
        ? { label: `prompt.${deed}`, name: `villager.${kind}`, icon: 'talk' }
        : { label: 'prompt.recruit', name: `fighter.${kind}`, icon: 'talk' };
    },
    use: (id) => speakTo(site, personById(state, id) as Character),
  };
}

/** Ends a talk whose activity is over, and until then turns the leader to her partner. */
export function keepCompany(state: WorldState, leader: Character): void {
  if (state.activity === null) state.village.partnerId = 0;
  facePartner(state, leader);
}

/** A companion who has got out of the way turns to whoever is being spoken to. */
export function listenIn(state: WorldState, companion: Character): void {
  if (companion.state === 'idle' && companion.membership === 'member') facePartner(state, companion);
}

function facePartner(state: WorldState, character: Character): void {
  const partner = state.activity === 'dialogue' ? personById(state, state.village.partnerId) : undefined;
  if (!partner || partner === character) return;
  const bearing = yawTowards(character.position, partner.position);
  character.yaw = turnTowards(character.yaw, bearing, TURN_RADIANS_PER_SECOND * TICK_SECONDS);
}

/** A waiting companion with nothing to say joins at once. */
function speakTo(site: Site, person: Character): void {
  const { state, events } = site;
  state.village.partnerId = person.id;
  events.emit({ type: 'spokenTo', tick: state.tick, actor: person.id, kind: person.kind });
  if (person.membership === 'waiting' && state.activity === null) recruit(site, person);
}
