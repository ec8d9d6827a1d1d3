import { expect, test } from 'vitest';
import island from '../../../levels/island.json';
import { levelSchema } from '../../../src/content/level.ts';
import { regionAt } from '../../../src/content/regions.ts';
import { createRandom, randomInteger } from '../../../src/core/random.ts';
import { rollChest, rollMonster } from '../../../src/sim/items/loot.ts';
import { wornIn } from '../../../src/sim/items/outfit.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { STATION_OF } from '../../../src/sim/trades/quote.ts';
import { nextEnhancement } from '../../../tools/autopilot/trading.ts';
import { startGame } from '../../support/game.ts';
import { visit } from './support.ts';

/** What lies along the way to a shrine. Quests, the shrine's own loot and selling are left out. */
const ON_THE_WAY = { camps: 3, chests: 3, ores: 2, shrineExperience: 600 };
const REGIONS = ['meadow', 'lake', 'forest', 'desert', 'peaks'];

const level = levelSchema.parse(island);

function journey(game, random, region) {
  const { items, species } = game.content;
  const some = (things, count) => {
    const near = things.filter(({ at }) => regionAt(level.landscape, ...at).id === region);
    return Array.from({ length: count }, () => near[randomInteger(random, 0, near.length - 1)]);
  };
  const placed = (kind) => level.objects.filter((object) => object.kind === kind);
  const packs = level.camps.filter(({ members }) => members.every((member) => !species.get(member.species).boss));
  const rewards = [
    { experience: ON_THE_WAY.shrineExperience },
    ...some(placed('ore'), ON_THE_WAY.ores).map(({ item, count }) => ({ items: { [item]: count } })),
    ...some(placed('chest'), ON_THE_WAY.chests).flatMap(({ coins }) => [
      { coins },
      rollChest(random, items.chests, coins, region),
    ]),
    ...some(packs, ON_THE_WAY.camps).flatMap((camp) =>
      camp.members.flatMap(({ species: kind, count, elite }) =>
        Array.from({ length: count }, () =>
          rollMonster(random, items.growth, species.get(kind).loot, camp.level, elite),
        ),
      ),
    ),
  ];
  for (const reward of rewards) game.run({ type: 'grant', reward });
}

/** Fills her empty slots, then enhances for as long as she can. */
function comeHome(game) {
  const books = { content: game.content, progress: game.state.progress };
  for (const { uid, item } of books.progress.items.gear)
    if (!wornIn(books.progress, game.content.items.list.get(item).gear.slot)) game.run({ type: 'equip', uid });
  let count = 0;
  for (let errands = nextEnhancement(books); errands; errands = nextEnhancement(books)) {
    for (const errand of errands) {
      visit(game, STATION_OF[errand.type]);
      game.run(errand);
    }
    count += 1;
  }
  return count;
}

test('the way to each shrine pays for a few enhancements', async () => {
  const game = await startGame();
  const runs = [];
  for (let seed = 1; seed <= 5; seed++) {
    Object.assign(game.state.progress, progressSchema.parse({}));
    const random = createRandom(seed, 'pace');
    runs.push(
      REGIONS.map((region) => {
        journey(game, random, region);
        return comeHome(game);
      }),
    );
  }
  const medians = REGIONS.map((_, leg) => runs.map((run) => run[leg]).sort((a, b) => a - b)[runs.length >> 1]);
  expect(Math.min(...medians)).toBeGreaterThanOrEqual(2);
  expect(Math.max(...medians)).toBeLessThanOrEqual(7);
});
