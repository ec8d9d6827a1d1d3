import { toTicks } from '../../../src/core/time.ts';
import { flatDistance, type Vec3 } from '../../../src/core/vector.ts';
import type { Game } from '../../../src/sim/game.ts';
import { Button, createIntent, type Intent } from '../../../src/sim/intent.ts';
import { LEAVE } from '../../../src/sim/quests/scripts.ts';
import type { Choice, Talk } from '../../../src/sim/quests/state.ts';
import type { Character, Monster } from '../../../src/sim/state.ts';
import { personNamed } from '../../../src/sim/village/people.ts';
import { adept } from '../../duel/fighters.ts';
import { Hands, Stuck } from '../hands.ts';

/** Brings the hero to within a few metres of a place. */
export type Travel = (hands: QuestHands, goal: Vec3) => void;

const FOES_WITHIN_METRES = 20;
const FIGHT_TICKS = toTicks(180);
const CORNER_METRES = 0.8;
/** Held up for this long, she jumps. */
const HELD_UP_TICKS = 45;
const SLOWEST_METRES_PER_SECOND = 1.5;
const WALKING_PUSH = 0.7;

/** Sprints there by the navmesh, past whatever is on the way. */
export const onFoot: Travel = (hands, goal) => {
  const { game } = hands;
  hands.until('the ground', () => hands.hero.grounded);
  game.run({ type: 'ping', x: goal.x, z: goal.z });
  const limitTicks = toTicks(10 + (game.state.guide?.metres ?? 0) / SLOWEST_METRES_PER_SECOND);
  const best = { metres: Infinity, tick: game.state.tick };
  const steer = (): Intent => {
    const { guide, tick } = game.state;
    const next = guide?.points.find((point, index) => index > 0 && hands.metresTo(point) > CORNER_METRES) ?? goal;
    const isHeldUp = tick - best.tick > HELD_UP_TICKS;
    if (guide && (isHeldUp || guide.metres < best.metres - CORNER_METRES))
      Object.assign(best, { metres: guide.metres, tick });
    const starts = hands.hero.state === 'run' && hands.hero.stamina >= hands.hero.rules.stamina.max;
    return { ...hands.towards(next), held: Button.blink, pressed: isHeldUp ? Button.jump : starts ? Button.blink : 0 };
  };
  hands.until('the end of the trail', () => (game.state.guide?.reach ?? 'ended') === 'ended', steer, limitTicks);
  game.run({ type: 'clearPing' });
};

/** The moves that quests call for, besides those of any player's hands. */
export class QuestHands extends Hands {
  constructor(
    game: Game,
    private readonly travel: Travel = onFoot,
  ) {
    super(game);
  }

  go(goal: Vec3): void {
    this.travel(this, goal);
  }

  /** Goes to where the tracked quest leads. */
  followGoal(): Vec3 {
    const { goal } = this.game.state.quests;
    if (!goal || goal.kind === 'nowhere') throw new Stuck('The tracked quest leads nowhere');
    const place = { ...goal.position };
    this.go(place);
    return place;
  }

  /** The monsters round the hero that can be beaten. */
  foes(): Monster[] {
    return this.game.state.monsters.filter(
      ({ health, rules, position }) =>
        health.life === 'alive' && rules.temper !== 'inert' && this.metresTo(position) < FOES_WITHIN_METRES,
    );
  }

  /** Fights until something is so, or none is left. */
  clear(isDone: () => boolean = () => false): void {
    const play = (): Intent => adept(this.game.site, this.foes());
    this.until('the end of a fight', () => isDone() || this.foes().length === 0, play, FIGHT_TICKS);
  }

  /** Stands where the interact button would speak to someone. */
  approach(kind: string): void {
    const { state } = this.game;
    const person = personNamed(state, kind) as Character;
    const isOffered = (): boolean => state.party.promptId === person.id;
    if (flatDistance(person.position, this.hero.position) > 4) this.go(person.position);
    this.until(`a word with ${kind}`, isOffered, () => this.towards(person.position, WALKING_PUSH));
  }

  /** Has a whole conversation. `pick` gives the answers: with none, she leaves. */
  talk(kind: string, pick: (choices: Choice[], talk: Talk) => Choice | undefined): void {
    const { game } = this;
    this.approach(kind);
    this.press(Button.interact, createIntent());
    for (let { talk } = game.state.quests; talk; { talk } = game.state.quests) {
      const isAsked = talk.choices.length > 0 && talk.index === talk.lines.length - 1;
      game.run(isAsked ? { type: 'answer', choice: pick(talk.choices, talk)?.id ?? LEAVE } : { type: 'nextLine' });
    }
  }
}
