import type { Vec3 } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { LEAVE } from '../../../src/sim/quests/scripts.ts';
import type { Choice, Talk } from '../../../src/sim/quests/state.ts';
import type { Character } from '../../../src/sim/state.ts';
import { personNamed } from '../../../src/sim/village/people.ts';
import type { Hands } from '../hands.ts';
import { Stuck } from '../stuck.ts';

const WALKING_PUSH = 0.7;
const AT_HAND_METRES = 4;
/** Someone who strolls has moved on by the time she gets there. */
const MOST_WALKS = 4;

/** Goes to where the tracked quest leads. */
export function followGoal(hands: Hands): Vec3 {
  const { goal } = hands.game.state.quests;
  if (!goal || goal.kind === 'nowhere') throw new Stuck('The tracked quest leads nowhere', hands.game);
  const place = { ...goal.position };
  hands.go(place);
  return place;
}

/** Stands where the interact button would speak to someone. */
export function approach(hands: Hands, kind: string): void {
  const { state } = hands.game;
  const { id, position } = personNamed(state, kind) as Character;
  for (let walks = 0; walks < MOST_WALKS && hands.metresTo(position) > AT_HAND_METRES; walks++)
    hands.go({ ...position });
  hands.until(
    `a word with ${kind}`,
    () => state.party.promptId === id,
    () => hands.towards(position, WALKING_PUSH),
  );
}

/** Has a whole conversation. `pick` gives the answers: with none, she leaves. */
export function converse(
  hands: Hands,
  kind: string,
  pick: (choices: Choice[], talk: Talk) => Choice | undefined,
): void {
  const { game } = hands;
  approach(hands, kind);
  hands.press(Button.interact);
  for (let { talk } = game.state.quests; talk; { talk } = game.state.quests) {
    const isAsked = talk.choices.length > 0 && talk.index === talk.lines.length - 1;
    game.run(isAsked ? { type: 'answer', choice: pick(talk.choices, talk)?.id ?? LEAVE } : { type: 'nextLine' });
  }
}
