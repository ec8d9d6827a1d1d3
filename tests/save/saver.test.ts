import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSave, writeSave } from '../../src/save/file.ts';
import { Saver } from '../../src/save/saver.ts';
import { progressSchema } from '../../src/sim/progress.ts';
import { run, startGame } from '../support/game.ts';
import { createDisk } from './support.ts';

const gameWith = (coins, seed = 1) => ({ level: 'island', seed, progress: progressSchema.parse({ coins }) });
const entryWith = (coins, seed) => ({ text: writeSave(gameWith(coins, seed)), savedAt: 1 });
const coinsIn = (entry) => readSave(entry.text).progress.coins;

function openTab(disk) {
  const clock = { now: 0 };
  return { saver: new Saver(disk.openTab(), () => clock.now), clock };
}

test('a gain is saved at the next check, and mere walking every ten seconds', async () => {
  const disk = createDisk();
  const { saver } = openTab(disk);
  const game = gameWith(0);
  await saver.check(game);
  game.progress.coins = 5;
  await saver.check(game);
  expect([coinsIn(disk.current), coinsIn(disk.previous)]).toEqual([5, 0]);
  expect(saver.status).toMatchObject({ kind: 'saved', isGain: true });

  game.progress.playedTicks = 599;
  await saver.check(game);
  expect(readSave(disk.current.text).progress.playedTicks).toBe(0);
  game.progress.playedTicks = 600;
  await saver.check(game);
  expect(readSave(disk.current.text).progress.playedTicks).toBe(600);
  expect(saver.status).toMatchObject({ kind: 'saved', isGain: false });
});

test.each(['full', 'blocked'])('a store that is %s is reported, and tried again', async (fault) => {
  const disk = Object.assign(createDisk(), { fault, current: entryWith(70, 2) });
  const { saver, clock } = openTab(disk);
  await saver.check(gameWith(5));
  expect(saver.status).toMatchObject({ kind: 'failed', error: { fault } });

  disk.fault = null;
  clock.now += 5000;
  await saver.check(gameWith(6));
  expect([saver.status.kind, coinsIn(disk.current), disk.kept.map(coinsIn)]).toEqual(['saved', 6, [70]]);
});

test('an unreadable save is kept untouched, and so is the good one before it', async () => {
  const broken = { text: entryWith(9).text.slice(0, 40), savedAt: 2 };
  const disk = Object.assign(createDisk(), { current: broken, previous: entryWith(8) });
  await openTab(disk).saver.save(gameWith(0));
  expect(disk.kept).toEqual([entryWith(8), broken]);
});

test('progress that could not be read back is never written', async () => {
  const disk = createDisk();
  const { saver } = openTab(disk);
  const game = gameWith(3);
  await saver.save(game);
  game.progress.coins = Number.NaN;
  await saver.save(game);
  expect([saver.status.kind, coinsIn(disk.current)]).toEqual(['failed', 3]);
  expect(saver.status.error.message).toContain('coins');
});

test('whatever tabs do, "saved" is true when said, and the last save of every journey stays in the store', async () => {
  const step = fc.record({
    tab: fc.nat(2),
    deed: fc.constantFrom('begin', 'resume', 'gain', 'gain', 'gain', 'import', 'fill', 'free'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const disk = createDisk();
      const tabs = [];
      const lastSaved = new Map();
      let seeds = 0;
      for (const { tab: index, deed } of steps) {
        if (deed === 'fill' || deed === 'free') disk.fault = deed === 'fill' ? 'full' : null;
        else if (deed === 'begin') tabs[index] = { ...openTab(disk), game: gameWith(0, ++seeds) };
        else if (deed === 'resume' && disk.current && !disk.fault) {
          const tab = openTab(disk);
          tabs[index] = { ...tab, game: readSave((await tab.saver.claim()).current.text) };
          tab.saver.carryOn();
        }
        if (!tabs[index]) continue;
        const tab = tabs[index];
        if (deed === 'gain') tab.game.progress.coins += 1;
        if (deed === 'import') {
          tab.saver.setAside(tab.game);
          tab.game = gameWith(0, ++seeds);
        }
        await tab.saver.save(tab.game);
        if (tab.saver.status.kind === 'saved') {
          expect(readSave(disk.current.text)).toEqual(tab.game);
          lastSaved.set(tab.game.seed, tab.game.progress.coins);
        }
        const held = [disk.current ?? [], disk.kept].flat().map(({ text }) => readSave(text));
        for (const [seed, coins] of lastSaved)
          expect(held.some((game) => game.seed === seed && game.progress.coins >= coins)).toBe(true);
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});

test.each(['island', 'descent', 'water-shrine'])('time that passes in %s is no gain', async (level) => {
  const game = await startGame({ level });
  const { saver } = openTab(createDisk());
  game.run({ type: 'give', item: 'mushroom-skewer', count: 1 });
  game.run({ type: 'hit', id: game.state.heroId, damage: 300 });
  game.run({ type: 'useItem', item: 'mushroom-skewer' });
  run(game, 60);
  await saver.save(game.saved);
  run(game, 90);
  await saver.save(game.saved);
  expect(saver.status).toMatchObject({ kind: 'saved', isGain: false });
});
