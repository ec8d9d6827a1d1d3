import strings from '../../../assets/strings/combat.en.json';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameEvent } from '../../sim/events.ts';
import { type Actor, actorById, type WorldState } from '../../sim/state.ts';
import { REACTION_LETTERING } from './inks.ts';
import { damageInk, INKS, LOOKS } from './popup-looks.ts';
import type { Popups } from './popups.ts';

/** How far up its subject each kind of popup starts. */
const HEIGHT_SHARE = { number: 0.5, wound: 0.6, word: 0.75, feat: 1 };

/** Every character that a popup or a plate can show. */
export const ALPHABET = ['0123456789-', ...Object.values(strings.reactions), ...Object.values(strings.words)].join('');

const anchor = vec3();

/** Puts up the number or word that an event deserves, if any. */
export function announce(popups: Popups, state: WorldState, event: GameEvent): void {
  switch (event.type) {
    case 'damaged':
      announceDamage(popups, actorById(state, event.target), event);
      break;
    case 'reaction': {
      const place = over(actorById(state, event.target), HEIGHT_SHARE.word) ?? event.position;
      popups.say(strings.reactions[event.name], REACTION_LETTERING[event.name], LOOKS.reaction, place, event.tick);
      break;
    }
    case 'blocked':
      popups.say(strings.words.blocked, INKS.blocked, LOOKS.blocked, event.position, event.tick);
      break;
    case 'parried':
      praise(popups, actorById(state, event.target), 'parried', event.tick);
      break;
    case 'perfectBlink':
      praise(popups, actorById(state, event.actor), 'perfectBlink', event.tick);
      break;
  }
}

function praise(popups: Popups, actor: Actor | undefined, feat: 'parried' | 'perfectBlink', tick: number): void {
  const place = over(actor, HEIGHT_SHARE.feat);
  if (place) popups.say(strings.words[feat], INKS[feat], LOOKS.feat, place, tick);
}

function announceDamage(popups: Popups, target: Actor | undefined, event: GameEvent & { type: 'damaged' }): void {
  if (event.amount <= 0) return;
  const amount = Math.max(Math.round(event.amount), 1);
  if (target?.team === 'party') {
    popups.add(`-${amount}`, INKS.wound, LOOKS.wound, over(target, HEIGHT_SHARE.wound) ?? event.position, event.tick);
    return;
  }
  const lingering = event.reaction === 'burning' || event.reaction === 'electro-charged';
  const look = event.critical ? LOOKS.critical : lingering ? LOOKS.tick : LOOKS.blow;
  const place = over(target, HEIGHT_SHARE.number) ?? event.position;
  popups.add(String(amount), damageInk(event.element, event.critical), look, place, event.tick);
}

function over(actor: Actor | undefined, heightShare: number): Vec3 | undefined {
  if (!actor) return undefined;
  copyVec(anchor, actor.position).y += actor.rules.heightMetres * heightShare;
  return anchor;
}
