import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../src/content/elements.ts';
import { createRandom, nextRandom } from '../../src/core/random.ts';
import { Button, createIntent } from '../../src/sim/intent.ts';
import { countOf } from '../../src/sim/items/bag.ts';
import {
  currentRoom,
  leaveShrine,
  roomsOf,
  SOLUTIONS,
  solveShrine,
  startOver,
} from '../../tools/autopilot/shrines/index.ts';
import { listen } from '../support/game.ts';
import { enterShrine, killParty, play } from '../support/shrines.ts';

/** With `SHRINE_SEEDS=1,2,3`, the party dies after every step and not just one in each room, and there is a spell of random input for each seed. */
const SEEDS = process.env.SHRINE_SEEDS?.split(',').map(Number);
const BUTTONS = [
  Button.jump,
  Button.jump,
  Button.skill,
  Button.skill,
  Button.skill,
  Button.blink,
  Button.attack,
  Button.interact,
  0,
];

const saved = ({ state }) => structuredClone(state.progress);
const weaponsOf = ({ state, level }) => countOf(state.progress, Object.keys(level.shrine.reward.items)[0]);

/** Runs about, mostly onwards, pressing anything. */
function fumble(hands, seed, moves) {
  const random = createRandom(seed, 'fumbling');
  const pick = (list) => list[Math.floor(nextRandom(random) * list.length)];
  for (let move = 0; move < moves; move++) {
    const viewYaw = Math.PI + (nextRandom(random) - 0.5) * 4.5;
    const intent = { ...createIntent(), moveX: Math.sin(viewYaw), moveZ: Math.cos(viewYaw), viewYaw };
    hands.press(pick(BUTTONS), { ...intent, element: pick(ELEMENTS) });
    hands.wait(20, intent);
  }
}

/** Dies part of the way through the room that she is in, fumbles about in it, and goes back to the checkpoint. */
function interrupt(hands, salt) {
  const { id, steps } = currentRoom(hands.game);
  const counts = SEEDS ? steps.map((_, count) => count) : [id === 'trial' ? 1 : 2 + salt];
  for (const count of counts) {
    play(hands, 0, count);
    killParty(hands);
    expect(currentRoom(hands.game).id).toBe(id);
  }
  for (const seed of SEEDS ?? [salt]) {
    if (currentRoom(hands.game).id === id) fumble(hands, seed, SEEDS ? 150 : 12);
    startOver(hands);
  }
}

describe.each(ELEMENTS)('the %s shrine', (element) => {
  /** Each different save that a reload at any moment would find. A shrine keeps nothing else. */
  const saves = new Map();

  test('is cleared in spite of deaths and random input, and rewards once', async () => {
    const hands = await enterShrine(element, { recruited: SEEDS || element === 'wind' ? ['ranger', 'mage'] : [] });
    const { game } = hands;
    const [cleared, gates] = [listen(game, 'shrineCleared'), listen(game, 'gateUsed')];
    const remember = () =>
      saves.set(JSON.stringify([game.state.progress.props, game.state.progress.shrines]), saved(game));
    remember();
    for (const type of ['puzzleSolved', 'checkpointReached', 'shrineCleared']) game.events.on(type, remember);
    for (const [index, { id, steps }] of roomsOf(game).entries()) {
      if (id !== 'sanctum') interrupt(hands, index);
      for (const step of currentRoom(game).id === id ? steps : []) {
        step(hands);
      }
    }
    expect(solveShrine(hands)).toBe(0);
    expect(game.state.progress.shrines).toEqual({ cleared: [`${element}-shrine`], checkpoints: {} });
    hands.press(Button.interact);
    leaveShrine(hands);
    expect([cleared.length, weaponsOf(game), gates.map(({ level }) => level)]).toEqual([1, 1, ['island']]);

    const again = await enterShrine(element, { progress: saved(game) });
    expect(again.game.state.shrines.checkpoint).toBe(-1);
    const { x, z } = again.by('altar', 0, -4);
    again.game.run({ type: 'teleport', x, z });
    again.wait(60, again.towards('altar'));
    again.press(Button.interact);
    expect([weaponsOf(again.game), again.game.state.progress.shrines.cleared.length]).toEqual([1, 1]);
  });

  test('can be gone on with after a reload at any step', async () => {
    expect(saves.size).toBeGreaterThan(8);
    for (const progress of saves.values()) {
      const hands = await enterShrine(element, {
        progress: { ...progress, party: { ...progress.party, recruited: [] } },
      });
      const room = currentRoom(hands.game).id;
      // The fight is the same as before, and was fought again after a death.
      if (room === 'trial' && !hands.isOn('trial-solved') && !SEEDS) continue;
      play(hands);
      if (room === 'sanctum') expect(weaponsOf(hands.game)).toBe(1);
      else expect(currentRoom(hands.game).id).not.toBe(room);
      hands.game.dispose();
    }
  });

  test('has a chest for the observant', async () => {
    const { room, after, steps } = SOLUTIONS[element].secret;
    const hands = await enterShrine(element, { room: room === SOLUTIONS[element].puzzles[0].id ? '' : room });
    play(hands, 0, after);
    for (const step of steps) step(hands);
    expect(hands.game.state.progress.openedChests).toEqual([`${element}-shrine/secret`]);
  });
});
