import { describe, expect, test } from 'vitest';
import { readSave, writeSave } from '../../../src/save/file.ts';
import { recordingSchema } from '../../../src/sim/recording.ts';
import { replay } from '../../../src/sim/replay.ts';
import { personSeconds } from '../../../tools/autopilot/playthrough/pace.ts';
import { newGame, Playthrough } from '../../../tools/autopilot/playthrough/playthrough.ts';
import { shrineOrder } from '../../../tools/autopilot/playthrough/story.ts';
import { STYLES } from '../../../tools/autopilot/playthrough/styles.ts';
import { readResult } from '../../../tools/bake/store.ts';
import { listen, startGame } from '../../support/game.ts';
import { kill } from '../../support/party.ts';

const SEED = 1;

/** Does something to the game, from outside, after every so many of the ticks that are played. */
function meddle(game, everyTicks, act) {
  const step = game.step.bind(game);
  let ticks = 0;
  game.step = (intent) => {
    step(intent);
    if (++ticks % everyTicks === 0) act(ticks / everyTicks);
  };
}

function fellParty(game) {
  for (const character of game.state.characters) if (character.membership === 'member') kill(game, character);
}

test('any 120 seeds in a row have every order of the shrines', () => {
  const orders = Array.from({ length: 120 }, (_, i) => shrineOrder(987 + i));
  expect(new Set(orders.map(String)).size).toBe(120);
  expect(new Set(orders.map((order) => String(order.toSorted())))).toEqual(
    new Set(['fire,grass,lightning,water,wind']),
  );
});

test('a new game is played to its credits, through a save at each milestone', { timeout: 600_000 }, async () => {
  const game = await newGame(readResult().manifest, SEED);
  const [passed, screens] = [listen(game, 'stepPassed'), listen(game, 'screenAsked')];
  const milestones = [];
  for (const milestone of new Playthrough(game, STYLES.usual).milestones()) {
    milestones.push(milestone);
    const before = JSON.parse(JSON.stringify(game.saved));
    game.restore(readSave(writeSave(game.saved)));
    expect(game.saved).toEqual(before);
    expect(game.state.characters[0].level).toBe(milestone.level);
  }

  const { progress, activity, quests } = game.state;
  const lessons = passed.flatMap(({ quest, step }) => (quest === 'arrival' ? step : []));
  expect(lessons).toEqual(game.content.quests.byId.get('arrival').steps.map(({ id }) => id));
  expect(progress.shrines.cleared).toEqual(shrineOrder(SEED).map((element) => `${element}-shrine`));
  expect([progress.bosses.defeated, progress.quests.gatesOpen]).toEqual([['wyrm'], false]);
  expect(screens.map(({ screen }) => screen)).toEqual(['credits']);
  expect([activity, quests.goal]).toEqual([null, null]);

  const fights = milestones.flatMap(({ fight }) => fight ?? []);
  const minutes = personSeconds(milestones.at(-1).effort) / 60;
  expect(fights).toHaveLength(6);
  expect(Math.abs(fights.at(-1).level - 16)).toBeLessThanOrEqual(2);
  expect(Math.abs(minutes - 60)).toBeLessThan(12);
});

describe('in the opening', () => {
  let game = null;
  let fresh = null;
  let milestones = null;

  test('she gets over a death and being thrown off her way', async () => {
    game = await startGame({ level: 'island' });
    fresh = structuredClone(game.saved);
    const { position } = game.state.characters[0];
    meddle(game, 300, (count) => {
      if (count === 5) fellParty(game);
      if (count === 9) game.run({ type: 'teleport', x: position.x + 30, z: position.z + 20 });
    });
    const heard = [listen(game, 'talkBegan'), listen(game, 'screenAsked')];
    milestones = new Playthrough(game, STYLES.usual).milestones();
    expect(milestones.next().value).toMatchObject({ name: 'The opening', deaths: 1 });
    expect(heard.flat()).toEqual([]);
  });

  test('its recording replays, so she changed the game in no other way', () => {
    const recording = recordingSchema.parse(JSON.parse(game.recording()));
    delete game.step;
    game.restore(fresh);
    replay(game, recording);
    expect(game.state.progress.quests.finished).toEqual(['arrival']);
  });

  test('after it, one who cannot go on says where and why', () => {
    meddle(game, 1, () => game.state.characters[0].state !== 'dead' && fellParty(game));
    expect(() => milestones.next()).toThrow(
      /^Stuck before "The village". Gave up waiting for the party to wake: .* at \[.*\] in island/,
    );
  });
});
