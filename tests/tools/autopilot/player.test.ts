import { expect, test } from 'vitest';
import { loadLevel } from '../../../src/content/load.ts';
import { commandSchema } from '../../../src/sim/commands.ts';
import { createIntent } from '../../../src/sim/intent.ts';
import { Hands } from '../../../tools/autopilot/hands.ts';
import { asPlayer } from '../../../tools/autopilot/player.ts';
import { shippedResources } from '../../support/content.ts';
import { startGame } from '../../support/game.ts';

const CONSOLE_ONLY = 'energy give grant hit invulnerable recruit spawn strategy teleport time touch travel weather';

test('a player’s handle refuses the console’s commands, and no others', async () => {
  const game = await startGame();
  const player = asPlayer(game);
  const isRefused = (type) => {
    try {
      player.run({ type, unheardOf: true });
    } catch ({ message }) {
      return message === `A player has no command "${type}"`;
    }
    return false;
  };
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(types.filter(isRefused).sort().join(' ')).toBe(CONSOLE_ONLY);

  const before = game.hash();
  expect(() => player.run({ type: 'give', item: 'potion', count: 1 })).toThrow('no command "give"');
  expect(() => player.run({ type: 'travel', level: 'arena', byGate: true })).toThrow('no command "travel"');
  expect(() => player.step({ ...createIntent(), moveX: 1, moveZ: 1 })).toThrow('so far');
  const { id } = game.level.objects.find(({ kind }) => kind === 'waystone');
  expect(() => player.run({ type: 'warp', waystone: id })).toThrow('not been awakened');
  expect([game.hash(), player.restore, player.provide]).toEqual([before, undefined, undefined]);
});

test('it changes level when a gate is used, and arrives before the gate back', async () => {
  const game = await startGame({ level: 'water-shrine' });
  game.provide(await loadLevel(shippedResources(), 'island', 'The test'));
  const hands = new Hands(asPlayer(game));
  hands.use(hands.nearest(game.state.fixtures.filter(({ rules }) => rules.kind === 'gate')).position);
  expect(game.level.name).toBe('island');
  expect(hands.metresTo(hands.by('water-gate'))).toBeLessThan(4);
});
