import { describe, expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { faceOf, planBoard } from '../../../src/sim/descent/board-plan.ts';
import { Delver } from '../../../tools/autopilot/descent/delver.ts';
import { during, run, runUntil } from '../../support/game.ts';
import { reload } from '../../support/saving.ts';
import { descent, enter, game, hero, saved } from './support.ts';

const rules = game.content.descent;

describe('the board', () => {
  const board = () => descent().board;
  const waits = () => ['ready', 'fork', 'offer', 'done'].includes(board().phase);

  /** A board on which she has one step left, which can only be onto a tile of a kind. */
  function stepOnto(kind, more = {}) {
    for (let seed = 0; ; seed++) {
      const tiles = planBoard(rules, seed, 1);
      const tile = tiles.findIndex(({ next }) => next.length === 1 && tiles[next[0]].kind === kind);
      if (tile < 0) continue;
      const fighters = { hero: { hpShare: 0.3, energy: 0 } };
      enter({ seed, stage: 'board', board: { tile, rolls: 1, stepsLeft: 1 }, fighters, ...more });
      return runUntil(game, waits);
    }
  }

  test('she walks as many tiles as the die shows, reports each, and resumes the same throw after a reload', () => {
    const seed = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((each) => faceOf(each, 1, 0) >= 4);
    enter({ seed, stage: 'board' });
    const delver = new Delver(game);
    expect(hero().strategy).toBe('board');
    const reached = during(game, ['tileReached'], () => {
      game.run({ type: 'roll' });
      expect(() => game.run({ type: 'roll' })).toThrow('cannot be rolled');
      while (saved().run.board.stepsLeft > 0) {
        const { stepsLeft } = saved().run.board;
        reload(game);
        while (saved().run.board.stepsLeft === stepsLeft) game.step(delver.playBoard(board()));
        expect(flatDistance(hero().position, board().tiles[saved().run.board.tile].position)).toBeLessThan(0.4);
      }
    });
    expect(reached).toHaveLength(faceOf(seed, 1, 0));
  });

  test('a fork waits for her choice, and refuses any other tile', () => {
    enter({ stage: 'board', board: { rolls: 1, stepsLeft: 1 } });
    run(game, 60);
    expect(board().phase).toBe('fork');
    expect(() => game.run({ type: 'takeFork', tile: 5 })).toThrow('tiles 1 and 2');
    game.run({ type: 'takeFork', tile: 2 });
    runUntil(game, waits);
    expect(saved().run.board.tile).toBe(2);
  });

  test('a boon’s tile offers three, the same after a reload, others on a redraw, and gives one', () => {
    stepOnto('boon', { redraws: 1 });
    const first = [...saved().run.board.offer];
    reload(game);
    expect(saved().run.board.offer).toEqual(first);
    game.run({ type: 'redrawBoons' });
    const { offer } = saved().run.board;
    expect(new Set([...first, ...offer]).size).toBe(6);
    expect(() => game.run({ type: 'redrawBoons' })).toThrow('no redraws');
    expect(() => game.run({ type: 'pickBoon', id: first[0] })).toThrow('not on offer');
    game.run({ type: 'pickBoon', id: offer[1] });
    reload(game);
    expect(() => game.run({ type: 'pickBoon', id: offer[0] })).toThrow('No boons');
    expect(saved().run.boons).toEqual([offer[1]]);
  });

  test('a chest gives once, a rest heals and lifts a curse, and a curse is laid', () => {
    stepOnto('chest');
    const { coins } = game.state.progress;
    reload(game);
    run(game, 60);
    expect(coins).toBeGreaterThan(0);
    expect([game.state.progress.coins, saved().run.embers]).toEqual([coins, rules.embers.chest]);
    stepOnto('rest', { curses: ['famine', 'frailty'] });
    expect(saved().run.curses).toEqual(['famine']);
    expect(hero().health.hp).toBeCloseTo(700);
    stepOnto('curse');
    expect(saved().run.curses).toHaveLength(1);
  });

  test('with every boon held, a boon’s tile is a chest', () => {
    stepOnto('boon', { boons: [...rules.boons.keys()] });
    expect(board()).toMatchObject({ phase: 'ready', gift: { kind: 'chest' } });
  });

  test('its stair leads to the next floor, at the start, even if the tab closes on it', () => {
    stepOnto('stair');
    reload(game);
    expect(descent()).toMatchObject({ stage: 'floor', depth: 2 });
    expect(hero().position.x).toBeLessThan(-15);
    expect(saved().bestDepth).toBe(2);
  });
});
