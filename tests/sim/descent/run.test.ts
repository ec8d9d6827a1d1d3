import { describe, expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { Delver } from '../../../tools/autopilot/descent/delver.ts';
import { mash } from '../../support/fighting.ts';
import { during, press, run, runUntil } from '../../support/game.ts';
import { reload, replayed } from '../../support/saving.ts';
import { descent, enter, game, goOn, hero, living, saved, slay, slayAll, standAt } from './support.ts';

const rules = game.content.descent;
const CLEARED = { fallen: Array.from({ length: 20 }, (_, index) => index) };

describe('a floor', () => {
  test('a game that starts in the Descent is on the first floor of its seed', () => {
    game.restore({ level: 'descent', seed: 77, progress: {} });
    expect(descent()).toMatchObject({ stage: 'floor', depth: 1, packsLeft: 1 });
    expect(saved().run.seed).toBe(77);
  });

  test('its stair opens when the packs have fallen, and leads to the board', () => {
    enter({ depth: 2 });
    game.run({ type: 'invulnerable', on: true });
    standAt(descent().stair.position);
    slay(living().filter(({ campIndex }) => campIndex === 0));
    expect(descent()).toMatchObject({ packsLeft: 1, stair: { openedTick: null } });
    const heard = during(game, ['floorCleared', 'gateUsed'], slayAll);
    expect(heard.map(({ type }) => type)).toEqual(['floorCleared', 'gateUsed']);
    goOn();
    expect(game.state.activity).toBe('board');
  });

  test('a wall falls to one combo of four, opens the navmesh, and stays down', () => {
    enter({ floor: CLEARED });
    const wall = game.state.props.all.find(({ rules }) => rules.yawDegrees === 0);
    const [before, behind] = [-2, 2].map((metres) => ({ ...wall.position, z: wall.position.z + metres }));
    expect(game.path(before, behind).length).toBeGreaterThan(2);
    standAt(before, 0);
    const changes = during(game, ['propChanged'], () => mash(game, 90)).filter(({ index }) => index === wall.index);
    expect(changes.map(({ change }) => change)).toEqual(['struck', 'struck', 'struck', 'broken']);
    expect(wall.ticksLeft).toBe(0);
    expect(game.path(before, behind)).toHaveLength(2);
    reload(game);
    run(game, 1);
    expect(game.path(before, behind)).toHaveLength(2);
  });

  test('a wall cannot be jumped onto, out of the monsters’ reach', () => {
    enter({ floor: CLEARED });
    const { position } = game.state.props.all.find(({ rules }) => rules.yawDegrees === 0);
    standAt({ ...position, z: position.z - 1.6 }, 0);
    press(game, Button.jump, { moveZ: 1 });
    run(game, 70, { moveZ: 1 });
    expect(hero().position.y).toBeLessThan(0.2);
    expect(hero().position.z).toBeLessThan(position.z);
  });

  test('wounds last; food mends them once, and is left by the unhurt', () => {
    enter({ floor: CLEARED });
    const [{ position }] = descent().foods;
    standAt(position);
    expect(saved().run.floor.eaten).toEqual([]);
    standAt({ x: -17, z: -17 });
    hero().health.hp = 400;
    run(game, 60);
    expect(hero().health.hp).toBe(400);
    standAt(position);
    reload(game);
    standAt(position);
    expect(hero().health.hp).toBeCloseTo(400 + 1000 * rules.foodHealShare);
  });

  test('reloading keeps the floor and her health, and no monster falls twice', () => {
    enter({ depth: 4 });
    const all = living().length;
    slay([living()[1], living().find(({ elite, kind }) => elite && kind !== 'water-slime')]);
    const left = living().map(({ kind, elite }) => [kind, elite]);
    hero().health.hp = hero().stats.values.maxHp / 4;
    run(game, 1);
    const { embers } = saved().run;
    reload(game);
    expect(living().map(({ kind, elite }) => [kind, elite])).toEqual(left);
    expect(hero().health.hp / hero().stats.values.maxHp).toBeCloseTo(0.25);
    expect(saved().run.embers).toBe(embers);
    slayAll();
    expect(saved().run.kills).toBe(all);
  });

  test('every fifth has a guardian, who comes after the packs, falls once and leaves a boon', () => {
    enter({ depth: 5 });
    slayAll();
    runUntil(game, () => descent().guardian === 'here');
    expect(living().map(({ kind }) => kind)).toEqual(['cinder-warden']);
    expect(descent().stair.openedTick).toBeNull();
    expect(game.state.props.all.every(({ phase }) => phase === 'gone')).toBe(true);
    slayAll();
    reload(game);
    run(game, 130);
    expect(living()).toEqual([]);
    standAt(descent().stair.position);
    goOn();
    expect(descent().board.phase).toBe('offer');
  });

  test('a visit replays', async () => {
    enter({ depth: 3, boons: ['pyre', 'undertow', 'echo'], curses: ['hunted'] });
    const delver = new Delver(game);
    for (let tick = 0; tick < 420; tick++) game.step(delver.playFloor());
    const again = await replayed(game.recording());
    expect(again.hash()).toBe(game.hash());
    again.dispose();
  });
});

describe('a run', () => {
  test('death ends it and its boons, brings its embers home once, and leads to the summary', () => {
    enter({ embers: 30, boons: ['pyre'], fighters: { hero: { hpShare: 0, energy: 0 } } });
    standAt(living()[0].position);
    runUntil(game, () => saved().run === null);
    reload(game);
    expect(during(game, ['screenAsked'], () => run(game, 1))).toHaveLength(1);
    expect(saved()).toMatchObject({ embers: 30, summary: { outcome: 'fell', boons: ['pyre'] } });
    expect(hero().health.hp).toBe(1000);
    game.run({ type: 'beginRun', seed: 5, pure: false });
    goOn();
    expect(saved().run).toMatchObject({ seed: 5, boons: [], embers: 0 });
  });

  test('leaving between fights earns a bonus, and fleeing does not', () => {
    for (const [more, embers] of [
      [{ stage: 'board' }, 60],
      [{ floor: CLEARED }, 60],
      [{}, 40],
    ]) {
      enter({ embers: 40, ...more });
      game.run({ type: 'leaveRun' });
      expect(() => game.run({ type: 'leaveRun' })).toThrow('on the stair already');
      expect(saved().embers).toBe(embers);
    }
  });

  test('one that is put by waits at the threshold, where no other can begin', () => {
    enter({ depth: 3, fighters: { hero: { hpShare: 0.5, energy: 0 } } });
    game.run({ type: 'suspendRun' });
    goOn();
    expect(descent().stage).toBe('threshold');
    expect(() => game.run({ type: 'beginRun', seed: 2, pure: false })).toThrow('under way');
    run(game, 10);
    game.run({ type: 'resumeRun' });
    goOn();
    expect([descent().depth, hero().health.hp]).toEqual([3, 500]);
  });

  test('upgrades cost embers, stop at their last rank, and act on the next run', () => {
    enter(null, { descent: { embers: 1000 } });
    for (const id of ['lightFeet', 'heirloom', 'vigour']) game.run({ type: 'buyUpgrade', id });
    expect(saved().embers).toBe(10);
    expect(() => game.run({ type: 'buyUpgrade', id: 'lightFeet' })).toThrow('highest rank');
    expect(() => game.run({ type: 'buyUpgrade', id: 'edge' })).toThrow('costs 50 embers, and you have 10');
    expect(() => game.run({ type: 'buyUpgrade', id: 'constructor' })).toThrow('There is no upgrade');
    game.run({ type: 'beginRun', seed: 1, pure: false });
    goOn();
    expect(saved().run.boons).toHaveLength(1);
    expect(hero().blinkCharges.count).toBeGreaterThanOrEqual(3);
    expect(hero().stats.values.maxHp).toBeGreaterThanOrEqual(1060);
  });

  test('a pure one carries nothing in or out, and what she owns is in the save throughout', () => {
    const party = { recruited: ['ranger'], played: 'ranger' };
    const descentBefore = { embers: 9, upgrades: { vigour: 5, heirloom: 1 } };
    enter(null, { coins: 55, bag: { potion: 3 }, items: { experience: 5000 }, party, descent: descentBefore });
    const owned = () => {
      const { coins, bag, items, party, descent } = game.state.progress;
      return JSON.stringify([coins, bag, items, party, descent.embers, descent.upgrades]);
    };
    const before = owned();
    game.run({ type: 'beginRun', seed: 3, pure: true });
    goOn();
    expect(game.state.characters).toHaveLength(1);
    expect(hero()).toMatchObject({ kind: 'hero', level: 1, stats: { values: { maxHp: 1000, damage: 20 } } });
    expect(() => game.run({ type: 'useItem', item: 'potion' })).toThrow('waits outside');
    const seen = new Set();
    const stop = game.events.onAny(() => seen.add(owned()));
    slayAll();
    new Delver(game).playStage();
    new Delver(game).playStage();
    game.run({ type: 'leaveRun' });
    stop();
    goOn();
    expect([...seen]).toEqual([before]);
    expect(saved()).toMatchObject({ bestDepth: 0, bestPureDepth: 2 });
    expect([hero().kind, game.state.characters.length]).toEqual(['ranger', 2]);
  });

  test('powers that this build lacks are kept and passed over', () => {
    enter({ stage: 'board', boons: ['gone'], curses: ['lost'], board: { tile: 900, offer: ['gone'] } });
    new Delver(game).playStage();
    expect(progressSchema.parse(game.state.progress).descent.run.boons).toContain('gone');
  });

  test('the autopilot clears a floor and its board by a player’s means', () => {
    enter({ seed: 2, pure: true });
    const delver = new Delver(game);
    delver.playStage();
    delver.playStage();
    expect(saved().run).toMatchObject({ depth: 2, stage: 'floor' });
  });
});
