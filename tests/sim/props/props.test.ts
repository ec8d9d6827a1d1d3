import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLevel } from '../../../src/content/check/level.ts';
import { vec3 } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { RETURN_TICKS } from '../../../src/sim/props/phases.ts';
import { markedProp } from '../../../src/sim/props/state.ts';
import { raiseUpdraft, updraftAt } from '../../../src/sim/props/updrafts.ts';
import { shippedSurroundings } from '../../support/content.ts';
import { listen, press, run, runUntil, spawn, startGame } from '../../support/game.ts';
import { playing, touch } from '../../support/puzzling.ts';
import { levelWith, stage } from './stage.ts';

const POND = { x: 12, y: -5, z: -66 };
const one = (kind, options = {}) => ({ props: [{ kind, id: 'it', at: [0, 10], ...options }] });
const IT = { x: 0, z: 10 };

describe('a prop', () => {
  test('reacts as a creature does: water on a torch vaporizes, and puts it out', () => {
    const { game, prop } = stage(one('torch'));
    const reactions = listen(game, 'reaction');
    touch(game, 'fire', IT);
    expect(prop('it').phase).toBe('on');
    touch(game, 'water', IT);
    expect(reactions.map(({ name }) => name)).toEqual(['vaporize']);
    expect(prop('it').phase).toBe('off');
  });

  test('that is soaked must be dried before it burns, and water saves it', () => {
    const { game, prop } = stage(one('bramble'));
    for (const element of ['water', 'fire']) touch(game, element, IT);
    run(game, 200);
    expect(prop('it').burntTicks).toBe(0);
    touch(game, 'fire', IT);
    run(game, 30);
    touch(game, 'water', IT);
    run(game, 200);
    expect(prop('it')).toMatchObject({ phase: 'off', burntTicks: 31 });
  });

  test('sleeps once nothing is going on, even while it is lit', () => {
    const { game, prop } = stage(one('torch'));
    touch(game, 'fire', IT);
    run(game, 30);
    expect([prop('it').phase, game.state.props.awake]).toEqual(['on', []]);
  });

  test('breaks after its blows, and comes back, but not round the hero', () => {
    const play = stage(one('crate'));
    play.walk({ x: 0, z: 8.5 });
    for (let swing = 0; swing < 3; swing++) run(play.game, 32, { pressed: Button.attack });
    expect(play.prop('it').phase).toBe('gone');
    run(play.game, RETURN_TICKS + 10);
    expect(play.prop('it').phase).toBe('gone');
    play.walk({ x: 0, z: 2 });
    expect(play.prop('it').phase).toBe('off');
  });

  test('that is pushed away goes home', () => {
    const play = stage(one('orb'));
    play.walk({ x: 0, z: 6 });
    play.cast('water', IT);
    play.wait(180);
    expect(play.prop('it').position.z).toBeGreaterThan(14);
    play.wait(RETURN_TICKS);
    expect(play.prop('it').position).toEqual(play.prop('it').home);
  });

  test('is marked while the hero faces it with no enemy', () => {
    const play = stage(one('torch', { at: [3, 10] }));
    play.wait(6);
    expect(markedProp(play.game.state)).toBe(play.prop('it'));
    play.cast('fire', { x: 0, z: 10 });
    play.wait(40);
    expect(play.prop('it').phase).toBe('on');
    play.walk({ x: 0, z: -3 });
    expect(markedProp(play.game.state)).toBeUndefined();
  });

  test('can be any level object: a flammable herb burns, and cannot be picked until it is back', () => {
    const herb = { kind: 'herb', id: 'it', at: [0, 1.5], item: 'windbell', traits: { flammable: { burnTicks: 20 } } };
    const { game } = stage({ objects: [herb] });
    run(game, 2);
    expect(game.state.promptIndex).toBe(0);
    touch(game, 'fire', { x: 0, z: 1.5 });
    run(game, 60);
    expect(game.state.promptIndex).toBe(-1);
  });

  test('in the rain goes out unless it is hooded', () => {
    const props = ['campfire', 'torch'].map((kind, x) => ({ kind, id: kind, at: [x * 4, 10], on: true }));
    const { game, prop, hero } = stage({ props });
    game.state.weather.rain = 1;
    run(game, 200);
    expect([prop('campfire').phase, prop('torch').phase]).toEqual(['off', 'on']);
    expect(hero.elements.auras.water).toBeGreaterThan(0);
  });
});

test('brambles stop the hero and the monsters, and cannot be climbed, until they are burnt', async () => {
  const play = playing(await startGame());
  const { game, hero } = play;
  const { position } = play.prop('bramble');
  const [north, south] = [4, -4].map((dz) => vec3(position.x, 0, position.z + dz));
  play.arrive(north);
  play.steer(south, () => false, {}, 120);
  expect(hero.position.z).toBeGreaterThan(position.z + 1);
  expect(hero.position.y).toBeLessThan(position.y + 0.5);
  expect(game.path(north, south).length).toBeGreaterThan(2);
  touch(game, 'fire', position);
  run(game, 140);
  expect(game.path(north, south)).toHaveLength(2);
  expect(play.walk(south)).toBe(true);
});

test('a vine does not grow solid round the hero', () => {
  const play = stage(one('vine', { at: [0, 0] }));
  play.cast('grass', IT);
  expect(play.prop('it').phase).toBe('on');
  expect(play.walk({ x: 0, z: 3 })).toBe(true);
  expect(play.game.terrain.groundBelow(0, 20, 0)).toBeCloseTo(9);
});

test('a barrel hurts both sides, and credits the hero only with the monsters', () => {
  const { game, hero } = stage(one('barrel', { at: [0, 3] }));
  const dummy = spawn(game, 'dummy', 0, 6);
  const wounds = listen(game, 'damaged');
  touch(game, 'lightning', { x: 0, z: 3 });
  run(game, 30);
  expect(Object.fromEntries(wounds.map(({ target, source }) => [target, source]))).toEqual({
    [hero.id]: 0,
    [dummy.id]: hero.id,
  });
});

test('a gate leads to its level, but not out of a fight', () => {
  const { game, hero } = stage({ objects: [{ kind: 'gate', id: 'it', at: [0, 2], to: 'island' }] });
  const used = listen(game, 'gateUsed');
  hero.battleTicksLeft = 20;
  press(game, Button.interact);
  run(game, 30);
  expect(used).toEqual([]);
  press(game, Button.interact);
  expect(used).toMatchObject([{ level: 'island' }]);
});

describe('signals', () => {
  const torches = [0, 1, 2].map((index) => ({ kind: 'torch', id: `t${index}`, at: [index * 5, 10] }));
  const ids = torches.map(({ id }) => id);

  test('an order is solved by its own order and by no other', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), (turns) => {
        const { game } = stage({ props: torches, signals: [{ id: 'it', order: ids }] });
        for (const turn of turns) touch(game, 'fire', { x: turn * 5, z: 10 });
        run(game, 40);
        const isRight = turns.join() === '0,1,2';
        expect(game.state.progress.props.solved).toEqual(isRight ? ['arena/it'] : []);
        expect(game.state.props.all.map(({ phase }) => phase)).toEqual(Array(3).fill(isRight ? 'on' : 'off'));
        game.dispose();
      }),
      { seed: 1, numRuns: 12, examples: [[[0, 1, 2]]] },
    );
  });

  test('a time limit switches everything off, and the next try starts afresh', () => {
    const { game } = stage({ props: torches, signals: [{ id: 'it', all: ids, withinTicks: 50 }] });
    const failures = listen(game, 'puzzleFailed');
    touch(game, 'fire', IT);
    run(game, 55);
    expect(failures).toHaveLength(1);
    touch(game, 'fire', { x: 5, z: 10 }, 6);
    expect(game.state.props.signals[0].on).toBe(true);
  });

  test('loose wiring is refused, with its place and cause', async () => {
    const level = levelWith({
      props: [...torches, { kind: 'door', id: 'door', at: [0, 0], when: 'nothing' }],
      signals: [{ id: 'early', all: ['late'] }, { id: 'late', order: ['t0', 'early', 't0'] }, { id: 't1' }],
    });
    expect(
      checkLevel(level, await shippedSurroundings()).map(({ path, message }) => `${path.join('.')}: ${message}`),
    ).toEqual([
      'signals.2.id: "t1" is used twice',
      'signals.0.all.0: A signal can only wait for those before it in the list, and "late" is not',
      'signals.1.order.1: Only props can be in an order, and "early" is none',
      'signals.1.order.2: "t0" is listed twice',
      'signals.2: A signal needs one of "all", "any", "none" and "order"',
      expect.stringContaining('props.3.when: There is no prop, camp or signal "nothing"'),
    ]);
  });
});

test('a charge goes once round a ring of conductors, however long', () => {
  const props = Array.from({ length: 24 }, (_, id) => ({
    kind: 'conductor',
    id: `c${id}`,
    at: [22 * Math.sin((id * Math.PI) / 12), 22 * Math.cos((id * Math.PI) / 12)],
    traits: { conductor: { reachMetres: 6, holdTicks: 5 } },
  }));
  const { game } = stage({ props });
  const leaps = listen(game, 'conducted');
  touch(game, 'lightning', { x: 0, z: 22 });
  run(game, 600);
  expect(leaps).toHaveLength(23);
});

test('a pond wets those in it, and carries lightning to them but not to the bank', () => {
  const { game } = stage();
  const [wader, dry] = [spawn(game, 'dummy', POND.x + 4, POND.z), spawn(game, 'dummy', POND.x - 4, POND.z + 13)];
  run(game, 31);
  expect([wader, dry].map(({ elements }) => elements.auras.water > 0)).toEqual([true, false]);
  const reactions = listen(game, 'reaction');
  touch(game, 'lightning', { ...POND, x: POND.x - 4 });
  expect(reactions).toMatchObject([{ name: 'electro-charged', target: wader.id }]);
  runUntil(game, () => wader.elements.auras.lightning === 0, {}, 600);
});

test('an updraft fades at its top and its side, and ends', () => {
  const { game } = stage();
  raiseUpdraft(game.state, vec3(0, 0, 10), { radiusMetres: 2, heightMetres: 10, metresPerSecond: 8, ticks: 10 });
  const lifts = () => [vec3(1, 3, 10), vec3(0, 10, 10), vec3(3, 3, 10)].map((at) => updraftAt(game.state, at));
  expect(lifts()).toEqual([8, 0, 0]);
  run(game, 11);
  expect(lifts()).toEqual([0, 0, 0]);
});
