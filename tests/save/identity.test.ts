import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSave, writeSave } from '../../src/save/file.ts';
import { heroOf } from '../../src/sim/state.ts';
import { run, startGame } from '../support/game.ts';

const game = await startGame();
const fresh = structuredClone(game.saved);
const { items, trades } = game.content;
const item = fc.constantFrom(...items.list.keys());
const count = fc.integer({ min: 1, max: 9 });
const prey = fc.constantFrom('mushroom', 'cactus', 'fire-slime', 'archer');

const command = (type, fields) => fc.record(fields).map((values) => () => game.run({ type, ...values }));
const trade = (station, type, fields) =>
  command(type, fields).map((deal) => () => {
    const [x, z] = game.level.village.people.find(({ kind }) => kind === trades.keepers[station]).at;
    game.run({ type: 'teleport', x: x + 2, z });
    deal();
  });
const deed = fc.oneof(
  command('give', { item, count }),
  command('grant', { reward: fc.record({ coins: fc.nat(900), experience: fc.nat(3000) }) }),
  command('equip', { uid: count }),
  command('useItem', { item }),
  command('setQuickSlot', { slot: fc.nat(1), item }),
  command('recruit', { kind: fc.constantFrom('ranger', 'mage') }),
  trade('shop', 'buy', { item, count }),
  trade('shop', 'sellGear', { gear: count }),
  trade('smithy', 'enhance', { gear: fc.constant(1), hammer: fc.boolean() }),
  prey.map((kind) => () => game.run({ type: 'hit', id: game.run({ type: 'spawn', kind, x: 9, z: 9 }), damage: 1e6 })),
  fc.nat(900).map((damage) => () => game.run({ type: 'hit', id: game.state.heroId, damage })),
  fc.record({ moveX: fc.constantFrom(-1, 0, 1), pressed: fc.nat(511) }).map((wish) => () => run(game, 25, wish)),
);

test('after any play, a save that is loaded is saved again as the same file, and the hero is as strong', () => {
  fc.assert(
    fc.property(fc.array(deed, { minLength: 10, maxLength: 30, size: 'max' }), (deeds) => {
      game.restore(fresh);
      game.run({ type: 'grant', reward: { coins: 500, items: { 'rough-whetstone': 3 } } });
      for (const doIt of deeds) {
        try {
          doIt();
        } catch (refusal) {
          expect(refusal).not.toBeInstanceOf(TypeError);
        }
      }
      const loaded = readSave(writeSave(game.saved));
      expect(loaded).toEqual(JSON.parse(JSON.stringify(game.saved)));
      const { maxHp } = heroOf(game.state).stats.values;
      game.restore(loaded);
      expect(readSave(writeSave(game.saved))).toEqual(loaded);
      expect(heroOf(game.state).stats.values.maxHp).toBe(maxHp);
    }),
    { seed: 11, numRuns: 25 },
  );
});
