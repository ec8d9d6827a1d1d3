import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRATEGIES } from '../../../src/content/companions.ts';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { isFree, playsMove } from '../../../src/sim/character/states.ts';
import { Button } from '../../../src/sim/intent.ts';
import { isStanding } from '../../../src/sim/party/members.ts';
import { press, run, runUntil } from '../../support/game.ts';
import { kill, spawnAngry, startParty } from '../../support/party.ts';
import { replayed } from '../../support/saving.ts';

/** Open ground, the foot of a wall, deep water and the brink of a cliff. */
const PLACES = [
  { x: 0, z: 0 },
  { x: -42.6, z: -8 },
  { x: -26, z: 72 },
  { x: 42, z: -52 },
];
const who = fc.nat(2);
const play = fc.record({
  type: fc.constant('play'),
  ticks: fc.integer({ min: 1, max: 45 }),
  yaw: fc.option(fc.integer({ min: -3, max: 3 })),
  button: fc.constantFrom(...Object.values(Button).filter((bit) => bit !== Button.interact)),
  holds: fc.boolean(),
  element: fc.constantFrom(null, ...ELEMENTS),
});
const deed = fc.oneof(
  { weight: 10, arbitrary: play },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('swap') }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('strategy'), who, strategy: fc.constantFrom(...STRATEGIES) }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('burst') }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('kill'), who }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('teleport'), place: fc.constantFrom(...PLACES) }) },
);

function perform(game, deed, check) {
  const member = game.state.characters[deed.who];
  if (deed.type === 'play') {
    const move = deed.yaw === null ? {} : { moveX: Math.sin(deed.yaw), moveZ: Math.cos(deed.yaw), viewYaw: deed.yaw };
    for (let tick = 0; tick < deed.ticks; tick++) {
      const first = tick === 0 ? { pressed: deed.button, element: deed.element } : {};
      run(game, 1, { ...move, ...first, held: deed.holds ? deed.button : 0 });
      check();
    }
  } else if (deed.type === 'swap') press(game, Button.swap);
  else if (deed.type === 'kill') kill(game, member);
  else if (deed.type === 'teleport') game.run({ type: 'teleport', ...deed.place });
  else if (deed.type === 'burst') {
    game.run({ type: 'energy', amount: 100 });
    press(game, Button.burst);
  } else if (isStanding(member)) game.run({ type: 'strategy', id: member.id, strategy: deed.strategy });
  check();
}

function faultOf({ characters, heroId, curtain }) {
  for (const { id, kind, state, action, strategy, stats, health, position } of characters) {
    if ((action.move !== null) !== playsMove(state)) return `the ${kind}'s move does not match ${state}`;
    if ((health.life === 'dead') !== (state === 'dead')) return `the ${kind} is ${health.life} in ${state}`;
    if (!Number.isFinite(position.x + position.y + position.z)) return `the ${kind} is nowhere`;
    if (stats.applied.some(({ source }) => source === 'unplayed') === (id === heroId))
      return `the ${kind}'s strength is wrong`;
    if (id !== heroId && strategy === 'playable') return `the ${kind} follows the player's input too`;
    if (id === heroId && curtain !== 'open' && state !== (curtain === 'black' ? 'burst' : 'skill'))
      return `the curtain is ${curtain} in ${state}`;
  }
  return null;
}

/** With the enemies gone and a little time, everyone is up, at ease and together, and the player can move and fight. */
function expectRecovery({ game, played }) {
  const { state } = game;
  for (const monster of state.monsters.filter(({ rules }) => rules.temper !== 'inert')) kill(game, monster);
  game.run({ type: 'teleport', x: 0, z: 0 });
  runUntil(game, () => state.characters.every((each) => isFree(each.state)) && state.party.nextId === 0, {}, 700);
  game.run({ type: 'strategy', id: state.heroId, strategy: 'playable' });
  const { z } = played().position;
  run(game, 20, { moveZ: 1 });
  expect(played().position.z).toBeGreaterThan(z + 0.5);
  press(game, Button.attack);
  expect([played().state, state.curtain]).toEqual(['attack', 'open']);
}

test('swapping control or strategy, bursting and dying, in any state, leave nothing stuck', async () => {
  const party = await startParty();
  const { game } = party;
  const seen = new Set();
  game.events.on('swapped', ({ from }) => seen.add(game.state.characters.find(({ id }) => id === from).state));
  const property = fc.property(
    fc.constantFrom(...PLACES),
    fc.array(deed, { minLength: 25, maxLength: 40 }),
    (place, deeds) => {
      game.run({ type: 'travel', level: 'arena' });
      game.run({ type: 'teleport', ...place });
      spawnAngry(game, 'mushroom', 2, 4);
      spawnAngry(game, 'cactus', -2, 3);
      for (const each of deeds) perform(game, each, () => expect(faultOf(game.state)).toBe(null));
      expectRecovery(party);
    },
  );
  fc.assert(property, { seed: Number(process.env.PARTY_SEED ?? 4), numRuns: Number(process.env.PARTY_RUNS ?? 16) });
  expect(seen.size).toBeGreaterThanOrEqual(8);
});

test('dying on any tick of any burst leaves nothing stuck', async () => {
  const party = await startParty();
  const { game, played } = party;
  const property = fc.property(
    who,
    fc.constantFrom(...ELEMENTS),
    fc.nat(110),
    fc.boolean(),
    (swaps, element, ticks, all) => {
      game.run({ type: 'travel', level: 'arena' });
      for (let i = 0; i < swaps; i++) press(game, Button.swap);
      game.run({ type: 'energy', amount: 100 });
      press(game, Button.burst, { element });
      expect(played().state).toBe('burst');
      run(game, ticks, { pressed: Button.swap });
      for (const member of all ? game.state.characters : [played()]) kill(game, member);
      expect(faultOf(game.state)).toBe(null);
      expectRecovery(party);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 12 });
});

test('a fighter and a monster who kill each other in one tick both fall, and leave nothing stuck', async () => {
  const party = await startParty();
  const { game, played } = party;
  const property = fc.property(
    who,
    fc.nat(60),
    fc.constantFrom(Button.attack, Button.skill),
    (swaps, ticks, button) => {
      game.run({ type: 'travel', level: 'arena' });
      for (let i = 0; i < swaps; i++) press(game, Button.swap);
      const fighter = played();
      const monster = spawnAngry(game, 'mushroom', fighter.position.x, fighter.position.z + 2);
      monster.health.hp = 0.1;
      // The monster's dying blow lands in the very tick that it is struck down.
      const stop = game.events.on('damaged', ({ target }) => {
        if (target === monster.id) Object.assign(fighter.health, { hp: 0, life: 'dying' });
      });
      run(game, ticks);
      runUntil(game, () => monster.state === 'dead', { pressed: button });
      stop();
      expect([fighter.state, faultOf(game.state)]).toEqual(['dead', null]);
      expectRecovery(party);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 8 });
});

test('a recording of a party in battle replays to the same hash', async () => {
  const { game } = await startParty({ seed: 9 });
  for (const x of [-3, 0, 3]) spawnAngry(game, 'mushroom', x, 6);
  for (const each of fc.sample(deed, { seed: 9, numRuns: 70 })) perform(game, each, () => {});
  expect((await replayed(game.recording())).hash()).toBe(game.hash());
});
