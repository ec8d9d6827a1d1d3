import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { markOf } from '../../../src/sim/quests/marks.ts';
import { playStep } from '../../../tools/autopilot/quests/index.ts';
import { approach, converse } from '../../../tools/autopilot/quests/people.ts';
import { during } from '../../support/game.ts';
import { reload } from '../../support/saving.ts';
import { onIsland, PAST_THE_OPENING, stepOf } from './support.ts';

function speakTo(hands, kind) {
  approach(hands, kind);
  hands.press(Button.interact);
  return hands.game.state.quests.talk;
}

test('a keeper’s first choice is their station, and what is not on offer is refused', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  expect(() => game.run({ type: 'nextLine' })).toThrow('Nobody is talking');
  expect(() => game.run({ type: 'track', quest: 'warden' })).toThrow('"warden" is not under way');
  expect(speakTo(hands, 'smith').choices.map(({ id }) => id)).toEqual(['smithy', 'decent-edge', 'leave']);
  expect(() => game.run({ type: 'nextLine' })).toThrow('An answer is wanted');
  expect(() => game.run({ type: 'answer', choice: 'warden' })).toThrow('There are: smithy, decent-edge, leave');
  const asked = during(game, ['screenAsked'], () => game.run({ type: 'answer', choice: 'smithy' }));
  expect([asked[0].screen, game.state.activity]).toEqual(['smithy', null]);

  // She reminds of her quest only until there is something to show.
  const greetingAfter = (...passed) => {
    game.state.progress.quests.log['decent-edge'] = { passed, count: 0, marks: [] };
    game.state.quests.chats.smith = 0;
    const [{ key }] = speakTo(hands, 'smith').lines;
    game.run({ type: 'answer', choice: 'leave' });
    return key;
  };
  expect(greetingAfter('offer')).toBe('quest.decent-edge.reminder');
  expect(greetingAfter('offer', 'enhance')).not.toContain('reminder');
});

test('a blow ends a talk with nothing decided, and skipping one decides it', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  const accept = () => {
    speakTo(hands, 'guard');
    game.run({ type: 'skipLines' });
    game.run({ type: 'answer', choice: 'yes' });
  };
  accept();
  game.run({ type: 'hit', id: hands.hero.id, damage: 5 });
  expect([game.state.activity, stepOf(game, 'something')]).toEqual([null, undefined]);
  accept();
  game.run({ type: 'skipLines' });
  expect([stepOf(game, 'something'), game.state.progress.quests.tracked]).toEqual(['prints', 'something']);
});

test('every villager has something new to say after the first shrine, the fourth and the wyrm', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  const { progress } = game.state;
  const { list, chatter } = game.content.quests;
  progress.quests = { ...progress.quests, log: {}, finished: list.map(({ id }) => id), tracked: null };
  expect(Object.keys(chatter).toSorted()).toEqual([...game.content.village.villagers.keys()].toSorted());
  const said = () => {
    const [{ key }] = speakTo(hands, 'elder').lines;
    game.run({ type: 'skipLines' });
    return key.split('.').at(-1);
  };
  const heard = [said()];
  for (const more of [['a'], ['b', 'c', 'd']]) {
    progress.shrines.cleared.push(...more);
    heard.push(said());
  }
  progress.bosses.defeated.push('wyrm');
  expect([...heard, said()]).toEqual(['first', 'early', 'late', 'after']);
});

test('a loaf that has gone cold, by the clock or by a reload, is replaced', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  const marks = () => ['baker', 'fisher'].map((kind) => markOf(game.state, game.content, kind));
  playStep(hands, 'hot-loaf');
  expect(marks()).toEqual([null, 'ready']);
  game.state.quests.clock.ticksLeft = 3;
  expect(during(game, ['clockRanOut'], () => hands.wait(3))).toHaveLength(1);
  expect(marks()).toEqual(['ready', null]);
  converse(hands, 'baker', () => undefined);
  expect(marks()).toEqual([null, 'ready']);
  reload(game);
  expect(marks()).toEqual(['ready', null]);
});

test('a wrong answer leaves a riddle to be tried again', async () => {
  const log = { 'last-verse': { passed: ['offer', 'mill', 'stones'] } };
  const { game, hands } = await onIsland({ quests: { finished: ['arrival'], log } });
  converse(hands, 'bard', (choices) => choices.find(({ id }) => id === 'sheep'));
  expect([stepOf(game, 'last-verse'), game.state.progress.coins]).toEqual(['answer', 0]);
});

test('the goal’s trail gives way to the player’s ping, and comes back after it', async () => {
  const { game, hands } = await onIsland(PAST_THE_OPENING);
  const trails = () => {
    hands.wait(6);
    return [game.state.guide !== null, game.state.quests.guide !== null];
  };
  hands.wait(12);
  expect(trails()).toEqual([false, true]);
  game.run({ type: 'ping', x: 40, z: 150 });
  expect(trails()).toEqual([true, false]);
  game.run({ type: 'clearPing' });
  expect(trails()).toEqual([false, true]);
  game.run({ type: 'track', quest: null });
  expect(trails()).toEqual([false, false]);
});

test('a save’s quests and steps that this build lacks are kept and passed over', async () => {
  const log = { gone: { passed: ['first'] }, something: { passed: ['offer', 'removed'] } };
  const { game, hands } = await onIsland({ quests: { finished: ['arrival'], log, tracked: 'gone' } });
  hands.wait(12);
  expect(stepOf(game, 'something')).toBe('prints');
  expect(game.state.progress.quests.log.gone.passed).toEqual(['first']);
});
