import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { REACTIONS } from '../../../src/content/reactions.ts';
import { STATS } from '../../../src/content/stats.ts';
import type { Game } from '../../../src/sim/game.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { statText } from '../../../src/ui/items/describe.ts';
import { comparisonLines, statName } from '../../../src/ui/kit/comparison.ts';
import { breakdownOf } from '../../../src/ui/screens/character/breakdown.ts';
import { figuresOf, GUIDE_ENTRIES, RECIPES } from '../../../src/ui/screens/reactions/guide.ts';
import { listen, run, spawn, startGame } from '../../support/game.ts';

let game: Game;
beforeAll(async () => {
  game = await startGame();
});

const STRIKES = { core: ['grass', 'water'], quicken: ['grass', 'lightning'] };

test('the guide has every reaction, and each of its recipes sets that one off', () => {
  const heard = listen(game, 'reaction');
  const made = GUIDE_ENTRIES.flatMap((entry, row) =>
    RECIPES[entry].first.map((first, column) => {
      const id = game.run({ type: 'spawn', kind: 'dummy', x: row * 4 - 20, z: column * 12 + 4 });
      for (const element of STRIKES[first] ?? [first]) game.run({ type: 'hit', id, element });
      run(game, 35);
      heard.length = 0;
      game.run({ type: 'hit', id, element: RECIPES[entry].second });
      const name = heard.map(({ name }) => name).find((name) => name.startsWith(entry));
      run(game, 5);
      return name;
    }),
  );
  expect(GUIDE_ENTRIES).toHaveLength(11);
  expect(made).toEqual(REACTIONS);
});

test("the guide's damage is what the reaction deals", () => {
  const { level, stats } = heroOf(game.state);
  const dummy = spawn(game, 'dummy', 0, -20);
  const wounds = listen(game, 'damaged');
  for (const element of ['fire', 'lightning']) game.run({ type: 'hit', id: dummy.id, element });
  run(game, 3);
  const { amount } = wounds.find(({ reaction }) => reaction === 'overloaded');
  const [damage] = figuresOf('overloaded', game.content.reactions, level, stats.values.mastery);
  expect(damage.value).toBe(String(Math.round(amount)));
});

test('whatever is put on, the comparison foretold the stats, and the shares of each add up to it', () => {
  const hero = heroOf(game.state);
  for (const { id, gear } of game.content.items.list.values()) if (gear) game.run({ type: 'give', item: id, count: 1 });
  game.run({ type: 'grant', reward: { experience: 1000 } });
  const read = () => STATS.map((stat) => [statName(stat), statText(stat, hero.stats.values[stat])]);
  const putsOn = (gear) => {
    const foretold = comparisonLines(game, gear).map(({ label, to }) => [label, to]);
    const before = read();
    game.run({ type: 'equip', uid: gear.uid });
    expect(Object.fromEntries(read())).toEqual(Object.fromEntries([...before, ...foretold]));
    for (const [stat, shares] of Object.entries(breakdownOf(game, hero))) {
      expect(shares.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(hero.stats.values[stat], 5);
      expect(shares.map(({ source }) => source)).not.toContain('Boons and passing effects');
    }
  };
  fc.assert(fc.property(fc.constantFrom(...game.state.progress.items.gear), putsOn), { seed: 1, numRuns: 60 });
});
