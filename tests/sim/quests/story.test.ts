import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { countOf } from '../../../src/sim/items/bag.ts';
import { markOf } from '../../../src/sim/quests/marks.ts';
import { personNamed } from '../../../src/sim/village/people.ts';
import { playQuest, playStep } from '../../../tools/autopilot/quests/index.ts';
import { during } from '../../support/game.ts';
import { onIsland, PAST_THE_OPENING, stepOf } from './support.ts';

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

const underWay = (quest, passed, more = {}) => ({
  ...more,
  quests: { finished: quest === 'arrival' ? [] : ['arrival'], log: { [quest]: { passed, count: 0, marks: [] } } },
});
const OPENING = ['meet', 'look', 'path', 'combo', 'blink', 'thieves', 'pick', 'eat', 'rise'];

test('an empty slot is no bite', async () => {
  const { game, hands } = await onIsland(underWay('arrival', OPENING.slice(0, -2)));
  game.run({ type: 'give', item: 'honey-bread', count: 1 });
  const after = (button) => {
    hands.press(button);
    hands.wait(6);
    return stepOf(game, 'arrival');
  };
  expect([Button.quick1, Button.quick2].map(after)).toEqual(['eat', 'rise']);
});

test('a lesson about an element is passed only with that element', async () => {
  const { game, hands } = await onIsland(underWay('arrival', OPENING));
  const after = (act) => {
    act();
    hands.wait(6);
    return stepOf(game, 'arrival');
  };
  const cast = (element) => after(() => hands.cast(element, hands.hero.position));
  const choose = (element) => after(() => hands.choose(element));
  expect([cast('wind'), cast('water'), choose('grass'), choose('fire')]).toEqual(['soak', 'switch', 'switch', 'steam']);
});

test('a sale and a purchase both count with no tick between, as on one visit to the shop', async () => {
  const { game, hands } = await onIsland(underWay('bargain', ['offer'], { coins: 50, bag: { apple: 1 } }));
  hands.go(personNamed(game.state, 'shopkeeper').position);
  for (const type of ['sell', 'buy']) game.run({ type, item: 'apple', count: 1 });
  expect(stepOf(game, 'bargain')).toBe('tell');
});

test('what a quest waits for always drops, and the goal leads to where it lies', async () => {
  const { game, hands } = await onIsland(underWay('small-bang', ['offer', 'find']));
  game.run({ type: 'track', quest: 'small-bang' });
  const { x, z } = hands.hero.position;
  for (let slimes = 0; slimes < 12; slimes++)
    game.run({ type: 'hit', id: game.run({ type: 'spawn', kind: 'fire-slime', x, z: z + 10 }), damage: 1e6 });
  hands.wait(6);
  const gels = game.state.items.drops.filter(({ item }) => item === 'slime-gel');
  expect(gels).toHaveLength(12);
  expect(gels.map(({ to }) => to)).toContainEqual(game.state.quests.goal.position);
});

test('three offers are marked in the village, and the next as each is taken up', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  const marked = () =>
    [...game.state.characters, ...game.state.village.people]
      .filter(({ kind, position }) => position.z > 200 && markOf(game.state, game.content, kind) === 'offer')
      .map(({ kind }) => kind);
  expect(marked()).toEqual(['mage', 'smith', 'shopkeeper']);
  playStep(hands, 'bargain');
  expect(marked()).toEqual(['mage', 'smith', 'alchemist']);
});
