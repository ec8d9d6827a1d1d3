import type { Cost } from '../../../src/content/items/reward.ts';
import type { Station } from '../../../src/content/trades/index.ts';
import { toTicks } from '../../../src/core/time.ts';
import { type Vec3, vec3 } from '../../../src/core/vector.ts';
import type { Command } from '../../../src/sim/commands.ts';
import { sourcesOf } from '../../../src/sim/guide/quarry.ts';
import { spareOf } from '../../../src/sim/items/bag.ts';
import type { Hands } from '../hands.ts';
import { Stuck } from '../stuck.ts';
import { approach } from './people.ts';

const MOST_TRIPS = 12;
/** Long enough for a camp to come out. */
const ARRIVAL_TICKS = 16;

export function trade(hands: Hands, station: Station, command: Command): void {
  approach(hands, hands.game.content.trades.keepers[station]);
  hands.game.run(command);
}

/** Gets what she lacks of some items: by cooking, else from where they grow or drop, else from the shop. */
export function fetch(hands: Hands, items: Cost['items'] = {}): void {
  for (const [item, count] of Object.entries(items)) {
    for (let trips = 0; spareOf(hands.game.state.progress, item) < count; trips++) {
      if (trips === MOST_TRIPS) throw new Stuck(`Found too little ${item}`, hands.game);
      fetchSome(hands, item);
    }
  }
}

function fetchSome(hands: Hands, item: string): void {
  const { game } = hands;
  const recipe = game.content.trades.cooking.get(item);
  const { camps, patches } = sourcesOf(game, { kind: 'item', name: item });
  const byNearness = (a: Vec3, b: Vec3): number => hands.metresTo(a) - hands.metresTo(b);
  const patch = hands.nearest(patches.filter(({ openedTick }) => openedTick === null));
  const [camp] = camps
    .flatMap(({ phase, rules: { at } }) => (phase === 'cleared' ? [] : vec3(at[0], 0, at[1])))
    .sort(byNearness);
  if (recipe) {
    fetch(hands, recipe.items);
    trade(hands, 'bench', { type: 'cook', item, count: 1 });
  } else if (patch) {
    hands.go(patch.position);
    if (patch.openedTick === null) hands.use(patch.position);
  } else if (camp) {
    hands.go(camp);
    hands.wait(ARRIVAL_TICKS);
    hands.clear();
    pickUp(hands);
  } else trade(hands, 'shop', { type: 'buy', item, count: 1 });
}

/** Walks over all that lies on the ground. */
export function pickUp(hands: Hands): void {
  const { drops } = hands.game.state.items;
  hands.until(
    'the drops',
    () => drops.length === 0,
    () => hands.towards(drops[0].to),
    toTicks(60),
  );
}
