import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { waterLevelAt } from '../../../src/sim/props/pools.ts';
import { Stuck } from '../../../tools/autopilot/stuck.ts';
import { listen, startGame } from '../../support/game.ts';
import { enterShrine, fell, killParty, play } from '../../support/shrines.ts';

test('a font raises one pool and lowers the other, and the checkpoint puts both back', async () => {
  const h = await enterShrine('water', { room: 'lock' });
  const levels = () =>
    ['lock-tower', 'lock-high-tower'].map((id) => waterLevelAt(h.game.state, h.by(id).x, h.by(id).z));
  const [low, high] = levels();
  play(h, 0, 3);
  expect(levels()).toEqual([high, low]);
  expect(h.hero.position.y).toBeCloseTo(3.25, 0);
  h.game.run({ type: 'toCheckpoint' });
  expect([levels(), h.metresTo('lock-beacon')]).toEqual([[low, high], 0]);
});

test('a wall gives no hold, and a vine that is grown on the bed is too short until it floats', async () => {
  const h = await enterShrine('water', { room: 'well' });
  play(h, 0, 3);
  h.walk(h.by('well-vine', 4, -2));
  expect(() => h.climb(h.by('well-vine', 4, 5))).toThrow(Stuck);
  h.walk(h.by('well-vine', 0, -2));
  h.climb('well-vine');
  h.press(Button.jump, h.towards('well-plate'));
  h.wait(120, h.towards('well-plate'));
  expect(h.hero.position.y).toBeLessThan(h.by('well-plate').y - 2);
});

test('fuses lit shortest first do not open the grille, and grow back to be lit again', async () => {
  const h = await enterShrine('fire', { room: 'fuses' });
  for (const id of ['short', 'middling', 'long']) {
    h.walk(h.by(`fuses-${id}-1`, 0, -3));
    h.cast('fire', `fuses-${id}-1`);
  }
  h.until('the last torch', () => h.isOn('fuses-long-torch'));
  h.wait(300);
  expect(h.isOn('fuses-door')).toBe(false);
  h.walk('fuses-beacon');
  play(h);
  expect(h.isOn('fuses-door')).toBe(true);
});

test('the spout puts out a keg, which then comes home', async () => {
  const h = await enterShrine('fire', { room: 'powder' });
  play(h, 1, 2);
  play(h, 3, 5);
  h.wait(480);
  expect([h.isOn('powder-boulder'), h.prop('powder-keg').position]).toEqual([false, h.by('powder-keg')]);
});

test('a grown vine is rooted, and burns beside the brazier', async () => {
  const h = await enterShrine('grass', { room: 'nursery' });
  play(h, 0, 1);
  play(h, 2, 3);
  expect(h.prop('nursery-vine').position).toEqual(h.by('nursery-vine'));
  play(h, 1, 6);
  play(h, 7, 9);
  expect(h.isOn('nursery-vine')).toBe(true);
  h.until('it to burn', () => !h.isOn('nursery-vine'));
});

test('the hero carries a charge only while lightning is her element', async () => {
  const h = await enterShrine('lightning', { room: 'link' });
  play(h, 0, 3);
  h.wait(200);
  expect(h.isOn('link-door')).toBe(false);
  play(h, 3, 4);
  expect(h.isOn('link-end')).toBe(true);
});

test('a glider who leaves before the far fan blows falls, and is put back on the near side', async () => {
  const h = await enterShrine('wind', { room: 'breath' });
  const moves = listen(h.game, 'teleported');
  play(h, 0, 4);
  h.wait(60);
  h.until(
    'a rescue',
    () => moves.length > 0,
    () => h.towards('breath-plate'),
  );
  expect([moves[0].cause, h.metresTo('breath-near') < 4]).toEqual(['rescue', true]);
});

test('a balloon is turned back by a wall, and goes home without its rider', async () => {
  const h = await enterShrine('wind', { room: 'voyage' });
  const { position, home } = h.prop('voyage-balloon');
  play(h, 0, 1);
  play(h, 2, 3);
  expect(position).toEqual(home);
  play(h, 1, 3);
  h.wait(90, h.towards(h.by('voyage-balloon', 8, 16)));
  expect(position).not.toEqual(home);
  h.until('it to be home', () => position.z === home.z && position.y === home.y);
});

test("the trial shuts its doors, follows the shrines cleared, and begins again after the party's fall", async () => {
  const shrines = { cleared: ['fire-shrine', 'wind-shrine'], checkpoints: { 'water-shrine': 'trial-beacon' } };
  const h = await enterShrine('water', { progress: { shrines } });
  const { state } = h.game;
  play(h, 0, 1);
  h.until('a wave', () => state.monsters.length > 0);
  expect([h.isOn('trial-gate'), h.isOn('trial-door'), state.monsters[0].level]).toEqual([false, false, 11]);
  killParty(h);
  expect([h.isOn('trial-gate'), state.monsters.length, state.shrines.wave]).toEqual([true, 0, 0]);
  play(h, 0, 1);
  while (!h.isOn('trial-door')) {
    fell(h.game, state.monsters);
    h.wait(30);
  }
  expect(h.isOn('trial-gate')).toBe(true);
});

test('a player is handed the hero on entering, and told on swapping', async () => {
  const h = await enterShrine('water', { progress: { party: { recruited: ['ranger'], played: 'ranger' } } });
  const told = listen(h.game, 'heroNeeded');
  expect(h.hero.kind).toBe('hero');
  h.press(Button.swap);
  h.wait(30);
  expect([h.hero.kind, told.length]).toEqual(['ranger', 1]);
});

test("the menu's ways out are refused outside a shrine", async () => {
  const game = await startGame();
  expect(() => game.run({ type: 'toCheckpoint' })).toThrow('You are not in a shrine');
  const h = await enterShrine('fire', { room: 'powder' });
  const gates = listen(h.game, 'gateUsed');
  h.game.run({ type: 'leaveShrine' });
  expect(gates).toMatchObject([{ level: 'island' }]);
});
