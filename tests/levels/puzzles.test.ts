import { beforeAll, describe, expect, test } from 'vitest';
import { regionAt } from '../../src/content/regions.ts';
import { Button } from '../../src/sim/intent.ts';
import { press, run, startGame } from '../support/game.ts';
import { playing } from '../support/puzzling.ts';
import { AMBUSHES, PUZZLES } from './puzzle-solutions.ts';

const ELSEWHERE = { x: 0, z: 150 };

let game = null;
const chestOf = (name, from = game) => from.state.fixtures.find(({ rules }) => rules.id === `${name}-chest`);
const isOpen = (name) => game.state.progress.openedChests.includes(`island/${name}-chest`);

/** Walks at the chest for a while, if she can, and presses the interact button. */
function tryChest(play, chest) {
  play.steer(chest, () => play.away(chest) < 1.5, {}, 300);
  play.wait(10);
  press(game, Button.interact);
}

/** Those that rain could get in the way of, or do for her. */
const FIERY = ['three-flames', 'thorn-door', 'thermal', 'quench', 'ring-of-fire'];

describe.each([
  ['rain', FIERY],
  ['clear', Object.keys(PUZZLES)],
])('when it is %s', (kind, names) => {
  beforeAll(async () => {
    game = await startGame({ level: 'island' });
    game.run({ type: 'invulnerable', on: true });
  });

  test.each(names)('%s yields to its solution, and not to a near miss', (name) => {
    const puzzle = PUZZLES[name];
    const play = playing(game, `${name}-`);
    const chest = chestOf(name).position;
    const isWithinReach = () => game.state.fixtures[game.state.promptIndex] === chestOf(name);
    const isSealed = () => game.state.props.sealed.includes(`${name}-chest`);
    play.arrive(ELSEWHERE);
    game.run({ type: 'weather', kind });
    play.arrive(play.by(chest, ...puzzle.from));
    // Time for the rain to wet everything, or to pass parched grass by.
    if (kind === 'rain') play.wait(480);
    puzzle.miss(play, chest);
    expect(chestOf(name).rules.when ? !isSealed() : isWithinReach()).toBe(false);

    puzzle.solve(play, chest);
    expect(isSealed()).toBe(false);
    if (puzzle.afterwards) play.arrive(play.by(chest, ...puzzle.afterwards));
    if (puzzle.approach) play.walk(play.by(chest, ...puzzle.approach));
    tryChest(play, chest);
    expect(isOpen(name)).toBe(true);
  });
});

test('what is solved stays solved in a game begun from that progress', async () => {
  const next = await startGame({ level: 'island', progress: game.state.progress });
  const { signals, sealed, all } = next.state.props;
  const phases = (name) => all.filter(({ rules }) => rules.id.startsWith(name)).map(({ phase }) => phase);
  run(next, 2);
  expect(signals.filter(({ rules, on }) => rules.puzzle && !on)).toEqual([]);
  expect(Object.keys(PUZZLES).filter((name) => sealed.includes(`${name}-chest`))).toEqual([]);
  expect(phases('quench')).toEqual(['off', 'off', 'off', 'off']);
  expect(phases('thorn-door')).toEqual(['gone', 'off', 'off']);
  expect(phases('counterweight-door')).toEqual(['on']);
});

test.each(Object.entries(AMBUSHES))(
  'one skill from afar hurts most of %s, whose chest waits for the last',
  async (name, plan) => {
    game = await startGame({ level: 'island' });
    game.run({ type: 'invulnerable', on: true });
    const play = playing(game);
    const index = game.state.camps.findIndex(({ rules }) => rules.id === name);
    const [x, z] = game.state.camps[index].rules.at;
    play.choose(plan.element);
    play.arrive(play.by({ x, z }, ...plan.from));
    const guards = game.state.monsters.filter(({ campIndex }) => campIndex === index);
    const hurt = new Set();
    game.events.on('damaged', ({ target }) => guards.some(({ id }) => id === target) && hurt.add(target));
    play.cast(plan.element, play.by({ x, z }, ...plan.at));
    play.wait(plan.ticks);
    expect(hurt.size).toBeGreaterThan(guards.length / 2);

    expect(game.state.props.sealed).toContain(`${name}-chest`);
    for (const { id, health } of guards) if (health.life === 'alive') game.run({ type: 'hit', id, damage: 1e6 });
    play.wait(5);
    expect(game.state.props.sealed).not.toContain(`${name}-chest`);
  },
);

test('every wild region has two or more of them', () => {
  const regions = [...Object.keys(PUZZLES), ...Object.keys(AMBUSHES)].map(
    (name) => regionAt(game.level.landscape, ...chestOf(name).rules.at).id,
  );
  for (const wild of ['meadow', 'lake', 'forest', 'desert', 'peaks'])
    expect(regions.filter((region) => region === wild).length, wild).toBeGreaterThanOrEqual(2);
});
