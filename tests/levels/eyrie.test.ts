import { expect, it } from 'vitest';
import { Button } from '../../src/sim/intent.ts';
import { listen, press, run, runUntil, startGame } from '../support/game.ts';

const NORTH = { moveZ: -1, viewYaw: Math.PI };

async function startEyrie() {
  const game = await startGame({ level: 'eyrie' });
  const { characters, monsters, bosses } = game.state;
  return { game, hero: characters[0], wyrm: monsters[0], fight: bosses.fights[0] };
}

it('lets the hero walk up to the wyrm, and wakes her out of its notice when she falls', async () => {
  const { game, hero, wyrm, fight } = await startEyrie();
  runUntil(game, () => fight.stage === 'fighting', NORTH, 900);
  runUntil(game, () => hero.health.life === 'dead', {}, 10_000);
  run(game, 1200);
  expect([hero.health.life, fight.stage]).toEqual(['alive', 'dormant']);
  expect(Math.hypot(hero.position.x - wyrm.home.x, hero.position.z - wyrm.home.z)).toBeGreaterThan(30);
});

it('gives the wyrm a way to every part of its floor', async () => {
  const { game, wyrm } = await startEyrie();
  for (let yaw = 0.1; yaw < 6.3; yaw += 0.5) {
    const [x, z] = [Math.sin(yaw) * 21, Math.cos(yaw) * 21];
    const y = game.terrain.groundBelow(x, wyrm.home.y + 2, z);
    expect(Math.abs(y - wyrm.home.y)).toBeLessThan(1.5);
    expect(game.path(wyrm.home, { x, y, z })).not.toBeNull();
  }
});

it('is empty after a reload at the scene of the victory, and has the wyrm again for one who comes in anew', async () => {
  const { game, wyrm } = await startEyrie();
  game.run({ type: 'teleport', x: 0, z: 6 });
  game.run({ type: 'hit', id: wyrm.id, damage: 1e6 });
  game.restore(structuredClone(game.saved));
  run(game, 60);
  expect([game.state.monsters, game.state.props.sealed]).toEqual([[], []]);
  game.run({ type: 'travel', level: 'eyrie' });
  expect(game.state.monsters.map(({ kind }) => kind)).toEqual(['wyrm']);
});

it("unseals the hoard at the wyrm's death, and has a gate back to the island", async () => {
  const { game, hero, wyrm } = await startEyrie();
  const unsealed = listen(game, 'chestUnsealed');
  const gates = listen(game, 'gateUsed');
  game.run({ type: 'hit', id: wyrm.id, damage: 1e6 });
  run(game, 600);
  expect(unsealed).toMatchObject([{ id: 'hoard' }]);
  runUntil(game, () => hero.position.z > 44.8, { moveZ: 1 }, 300);
  press(game, Button.interact);
  expect(gates).toMatchObject([{ level: 'island' }]);
});
