import { expect, test } from 'vitest';
import { Readings } from '../../src/ui/hud/readings.ts';
import { startPiloting } from '../support/piloting.ts';

test('the slot for potions shows with the first of them, and stays when they run out', async () => {
  const { game } = await startPiloting();
  const readings = new Readings({ game, project: () => false });
  const shown = () => {
    readings.update();
    return readings.quickSlots[0].item.value;
  };
  expect(shown()).toBeNull();
  game.run({ type: 'give', item: 'potion', count: 1 });
  delete game.state.progress.bag.potion;
  expect(shown()).toBe('potion');
});

test("five cooldowns change together on one tick in six, and each ends on the game's own tick", async () => {
  const { game, controls, step, hero } = await startPiloting();
  game.run({ type: 'invulnerable', on: true });
  game.run({ type: 'spawn', kind: 'cactus', x: 0, z: 3 });
  const readings = new Readings({ game, project: () => false });
  const elements = Object.keys(hero.skillCooldowns);
  for (const element of elements) {
    controls.pick(element);
    step(2);
    controls.tap('skill');
    step(56);
  }
  expect(elements.filter((element) => hero.skillCooldowns[element].ticksLeft > 30)).toEqual(elements);

  const shown = [];
  for (let tick = 0; tick < 360; tick++) {
    readings.update();
    shown.push(JSON.stringify(readings.skills));
    for (const [slot, element] of elements.entries()) {
      expect(readings.skills[slot].running.value).toBe(hero.skillCooldowns[element].ticksLeft > 0);
    }
    step();
  }
  expect(new Set(shown.slice(0, 31)).size).toBe(6);
});
