import { expect, test } from 'vitest';
import { countOf } from '../../../src/sim/items/bag.ts';
import { playQuest, playStep } from '../../../tools/autopilot/quests/index.ts';
import { during, onIsland, PAST_THE_OPENING, stepOf } from './support.ts';

const SHRINES = ['wind', 'fire', 'water', 'lightning', 'grass'].map((element) => `${element}-shrine`);

test('a player who runs off is let go, with no reward, and pointed to the elder', async () => {
  const { game, hands } = await onIsland();
  game.run({ type: 'teleport', x: 128, z: 20 });
  const heard = during(game, ['questLapsed', 'questFinished', 'remarked', 'itemGained'], () => hands.wait(60));
  expect(heard.map(({ type }) => type)).toEqual(['questLapsed']);
  expect(game.state.quests.goal).toMatchObject({ quest: 'five-shrines', kind: 'person' });
});

test('every companion’s quest and side quest can be finished', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  game.run({ type: 'invulnerable', on: true });
  const quests = game.content.quests.list.filter(({ line }) => line !== 'main');
  const inOrder = quests.toSorted((a, b) => Number('finished' in a.requires) - Number('finished' in b.requires));
  expect(inOrder.filter(({ id }) => !playQuest(hands, id, ['odo']))).toEqual([]);
  const { progress } = game.state;
  expect(progress.party.recruited.toSorted()).toEqual(['mage', 'ranger']);
  expect([countOf(progress, 'miller-token'), countOf(progress, 'harvest-feast')]).toEqual([1, 0]);
  expect(quests.filter(({ line }) => line === 'side').length).toBeGreaterThanOrEqual(8);
});

test('five shrines in any order open the tower', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  const knock = () => {
    hands.go(hands.by('tower-gate', 0, -3));
    return during(game, ['gateUsed', 'gateRefused'], () => hands.use(hands.by('tower-gate'))).map(({ type }) => type);
  };
  playStep(hands, 'five-shrines');
  for (const level of SHRINES) {
    const { position } = game.state.quests.goal;
    const gate = game.state.fixtures.find((each) => each.position.x === position.x && each.position.z === position.z);
    expect(SHRINES.slice(SHRINES.indexOf(level))).toContain(gate.rules.to);
    expect(knock()).toEqual(['gateRefused']);
    game.state.progress.shrines.cleared.push(level);
    hands.wait(6);
  }
  expect(stepOf(game, 'tempest')).toBe('wyrm');
  expect(game.state.quests.goal).toEqual({ quest: 'tempest', kind: 'gate', position: hands.by('tower-gate') });
  expect(knock()).toEqual(['gateUsed']);
});

test('a visit has no locks', async () => {
  const { game } = await onIsland({ quests: { gatesOpen: true } });
  expect(game.state.quests.lockedGates).toEqual([]);
});
