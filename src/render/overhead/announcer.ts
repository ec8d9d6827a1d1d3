import { text } from '../../content/strings.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameEvent } from '../../sim/events.ts';
import { type Actor, actorById, type WorldState } from '../../sim/state.ts';
import { isCompanion } from '../actors/companion.ts';
import { ELEMENT_LETTERING, REACTION_LETTERING } from './inks.ts';
import { damageInk, INKS, LOOKS, type PopupLook } from './popup-looks.ts';
import type { Popups } from './popups.ts';
import type { Ink } from './quads.ts';

/** How far up its subject each kind of popup starts. */
const HEIGHT_SHARE = { number: 0.5, wound: 0.6, word: 0.75, feat: 1 };
/** A giant's popups start as if it were this tall, where the camera is looking. */
const TALLEST_METRES = 3.6;
/** A companion's wound of less than this share of its health is not worth a number. */
const SCRATCH_SHARE = 0.01;

const anchor = vec3();

type Stage = Pick<Popups, 'add' | 'say'>;
type Word = 'parried' | 'perfectBlink' | 'barrierBroken' | 'exposed' | 'enraged';

/** Puts up the numbers and words that events deserve. */
export class Announcer {
  private tick = 0;

  constructor(
    private readonly popups: Stage,
    private readonly game: { readonly state: WorldState },
  ) {}

  hear(event: GameEvent): void {
    this.tick = event.tick;
    switch (event.type) {
      case 'damaged':
        this.damage(event);
        break;
      case 'healed':
        this.healing(event);
        break;
      case 'reaction': {
        const place = this.over(event.target, HEIGHT_SHARE.word) ?? event.position;
        this.popups.say(
          text(`combat.reaction.${event.name}`),
          REACTION_LETTERING[event.name],
          this.isAside(event) ? LOOKS.asideReaction : LOOKS.reaction,
          place,
          event.tick,
        );
        break;
      }
      case 'blocked':
        if (!this.isAside(event))
          this.popups.say(text('combat.blocked'), INKS.blocked, LOOKS.blocked, event.position, event.tick);
        break;
      case 'absorbed':
        if (!this.isAside(event))
          this.popups.say(text(`combat.${event.by}`), INKS.blocked, LOOKS.blocked, event.position, event.tick);
        break;
      default:
        this.feat(event);
    }
  }

  /** Whether a companion did it, or had it done to them. */
  private isAside({ source, target }: { source: number; target: number }): boolean {
    return isCompanion(this.game.state, source) || isCompanion(this.game.state, target);
  }

  private feat(event: GameEvent): void {
    const { heroId } = this.game.state;
    if (event.type === 'parried' && event.target === heroId) this.word(heroId, 'parried', INKS.parried, LOOKS.feat);
    else if (event.type === 'perfectBlink' && event.actor === heroId)
      this.word(heroId, 'perfectBlink', INKS.perfectBlink, LOOKS.feat);
    else if (event.type === 'barrierBroken')
      this.word(event.target, 'barrierBroken', ELEMENT_LETTERING[event.element], LOOKS.feat);
    else if (event.type === 'exposed' || event.type === 'enraged')
      this.word(event.target, event.type, INKS[event.type], LOOKS.turn);
  }

  private word(id: number, word: Word, ink: Ink, look: PopupLook): void {
    const place = this.over(id, HEIGHT_SHARE.feat);
    if (place) this.popups.say(text(`combat.${word}`), ink, look, place, this.tick);
  }

  private damage(event: GameEvent & { type: 'damaged' }): void {
    if (event.amount <= 0) return;
    const { popups, tick } = this;
    const { state } = this.game;
    const amount = Math.max(Math.round(event.amount), 1);
    const target = actorById(state, event.target);
    if (target?.team === 'party') {
      if (event.target !== state.heroId && amount < target.stats.values.maxHp * SCRATCH_SHARE) return;
      const look = event.target === state.heroId ? LOOKS.wound : LOOKS.aside;
      popups.add(`-${amount}`, INKS.wound, look, this.over(event.target, HEIGHT_SHARE.wound) ?? event.position, tick);
      return;
    }
    const place = this.over(event.target, HEIGHT_SHARE.number) ?? event.position;
    const look = damageLook(event, state);
    popups.add(String(amount), damageInk(event.element, look === LOOKS.critical), look, place, tick);
  }

  private healing({ target, amount }: GameEvent & { type: 'healed' }): void {
    const place = this.over(target, HEIGHT_SHARE.wound);
    if (place && amount >= 1) this.popups.add(`+${Math.round(amount)}`, INKS.healed, LOOKS.healing, place, this.tick);
  }

  private over(id: number, heightShare: number): Vec3 | undefined {
    const actor: Actor | undefined = actorById(this.game.state, id);
    if (!actor) return undefined;
    copyVec(anchor, actor.position).y += Math.min(actor.rules.heightMetres, TALLEST_METRES) * heightShare;
    return anchor;
  }
}

/** The player's own blows stand out from her companions' and from what lingers. */
function damageLook(event: GameEvent & { type: 'damaged' }, state: WorldState): PopupLook {
  if (isCompanion(state, event.source)) return LOOKS.aside;
  if (event.reaction === 'burning' || event.reaction === 'electro-charged') return LOOKS.tick;
  return event.critical || event.weakPoint ? LOOKS.critical : LOOKS.blow;
}
