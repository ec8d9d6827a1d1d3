import type { Element } from '../../../src/content/elements.ts';
import type { Deed, StepOf } from '../../../src/content/quests/quest.ts';
import { toTicks } from '../../../src/core/time.ts';
import type { Vec3 } from '../../../src/core/vector.ts';
import { Button, createIntent, type Intent } from '../../../src/sim/intent.ts';
import { wornIn } from '../../../src/sim/items/outfit.ts';
import { enhancementCost } from '../../../src/sim/trades/prices.ts';
import type { Hands } from '../hands.ts';
import { fetch, pickUp, trade } from './fetching.ts';
import { followGoal } from './people.ts';

const CAST_WITHIN_METRES = 3;
const PRESS_TICKS = 8;
/** Things that are cheap and always to be had, for a deed that any item would do for. */
const HANDY = { sold: 'windbell', bought: 'apple', mixed: 'slime-gel', cooked: 'mushroom-skewer' };

/** Steps up to the monster nearest to the goal, and casts at it. */
function castAtMonster(hands: Hands, ...elements: Element[]): void {
  followGoal(hands);
  const nearest = (): Vec3 | undefined =>
    hands.game.state.monsters
      .flatMap(({ health, position }) => (health.life === 'alive' ? position : []))
      .sort((a, b) => hands.metresTo(a) - hands.metresTo(b))[0];
  for (const element of elements) {
    const isNear = (): boolean => hands.metresTo(nearest() ?? hands.hero.position) < CAST_WITHIN_METRES;
    hands.until('a target', isNear, () => hands.towards(nearest() as Vec3));
    hands.cast(element, nearest() ?? hands.hero.position);
  }
}

/** One try at each deed. */
export const DEEDS: Record<Deed, (hands: Hands, step: StepOf<'deed'>) => void> = {
  look(hands) {
    for (const viewYaw of [0, Math.PI / 2]) hands.wait(1, { ...createIntent(), viewYaw });
  },
  combo(hands) {
    const { hero, game } = hands;
    const mash = (): Intent => ({
      ...createIntent(),
      pressed: game.state.tick % PRESS_TICKS === 0 ? Button.attack : 0,
    });
    hands.until('a fourth strike', () => hero.comboStep === hero.rules.combo.length, mash);
  },
  blink: (hands) => hands.press(Button.blink),
  switch: (hands) => hands.press(Button.nextElement),
  quickSlot: (hands) => hands.press(Button.quick1 | Button.quick2),
  skill: (hands) => castAtMonster(hands, 'water'),
  reaction: (hands, { of }) =>
    castAtMonster(hands, ...(of === 'electro-charged' ? (['lightning'] as const) : (['fire', 'water'] as const))),
  pickUp(hands) {
    pickUp(hands);
    hands.wait(toTicks(2));
  },
  find({ game }) {
    game.run({ type: 'find', quarry: { kind: 'item', name: HANDY.mixed } });
    game.run({ type: 'clearPing' });
  },
  sell(hands, { of: item = HANDY.sold }) {
    fetch(hands, { [item]: 1 });
    trade(hands, 'shop', { type: 'sell', item, count: 1 });
  },
  buy: (hands, { of: item = HANDY.bought }) => trade(hands, 'shop', { type: 'buy', item, count: 1 }),
  enhance(hands) {
    const { content, state } = hands.game;
    const gear = wornIn(state.progress, 'weapon');
    const item = gear && content.items.list.get(gear.item);
    if (!item) return;
    fetch(hands, enhancementCost(content.trades, item, gear.enhancement)?.items);
    trade(hands, 'smithy', { type: 'enhance', gear: gear.uid, hammer: false });
  },
  synthesise(hands) {
    fetch(hands, { [HANDY.mixed]: hands.game.content.trades.synthesis.takes });
    trade(hands, 'bench', { type: 'synthesise', item: HANDY.mixed, count: 1 });
  },
  cook(hands, { of: item = HANDY.cooked }) {
    fetch(hands, hands.game.content.trades.cooking.get(item)?.items);
    trade(hands, 'bench', { type: 'cook', item, count: 1 });
  },
};
