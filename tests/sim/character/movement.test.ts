import { describe, expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { Button } from '../../../src/sim/intent.ts';
import { listen, press, run, runUntil, spawn, startArena, startGame, structure, teleport } from '../../support/game.ts';

const speedOf = ({ position, previousPosition }) =>
  Math.hypot(position.x - previousPosition.x, position.z - previousPosition.z) * 60;

function highest(game, hero, ticks, wish = {}) {
  let top = -Infinity;
  for (let i = 0; i < ticks; i++) {
    run(game, 1, wish);
    top = Math.max(top, hero.position.y);
  }
  return top;
}

describe('on foot', () => {
  test.each([
    ['walk', { moveZ: 0.45 }, 1.7],
    ['run', { moveZ: 1 }, 5],
    ['run', { moveX: 1, moveZ: 1 }, 5],
    ['sprint', { moveZ: 1, held: Button.blink }, 8],
  ])('%s at %o covers %d m/s on every tick', async (state, wish, speed) => {
    const { game, hero } = await startArena();
    run(game, 20, wish);
    for (let i = 0; i < 120; i++) {
      run(game, 1, wish);
      expect([hero.state, hero.grounded]).toEqual([state, true]);
      expect(speedOf(hero)).toBeCloseTo(speed, 1);
    }
  });

  test('sprinting runs out of stamina, which comes back', async () => {
    const { game, hero } = await startArena();
    const circle = () => ({
      moveX: Math.sin(game.state.tick / 60),
      moveZ: Math.cos(game.state.tick / 60),
      held: Button.blink,
    });
    while (hero.stamina > 0) run(game, 1, circle());
    run(game, 30, circle());
    expect(hero.state).toBe('run');
    run(game, 300);
    expect(hero.stamina).toBe(100);
  });

  test('a body is walked round, not through', async () => {
    const { game, hero } = await startArena();
    const dummy = spawn(game, 'dummy', 0.1, 2);
    for (let i = 0; i < 90; i++) {
      run(game, 1, { moveZ: 1 });
      expect(Math.hypot(hero.position.x - dummy.position.x, hero.position.z - dummy.position.z)).toBeGreaterThan(0.68);
    }
    expect(hero.position.z).toBeGreaterThan(4);
  });
});

describe('the movement course', () => {
  test.each([
    ['ramp-30', true],
    ['ramp-45', true],
    ['stairs', true],
    ['low-step', true],
    ['ramp-55', false],
    ['high-step', false],
  ])('%s is walked up: %s', async (id, climbs) => {
    for (const wish of [{ moveX: 0.45 }, { moveX: 1 }, { moveX: 1, held: Button.blink }]) {
      const { game, hero } = await startArena();
      const { z, heightMetres } = structure(game, id);
      teleport(game, 31, z);
      let top = 0;
      for (let i = 0; i < 600 && top < heightMetres - 0.05 && hero.state !== 'climb'; i++)
        top = Math.max(top, highest(game, hero, 1, wish));
      expect(hero.state === 'climb').toBe(!climbs);
      if (climbs) expect(top).toBeGreaterThan(heightMetres - 0.05);
      else expect(top).toBeLessThan(0.45);
    }
  });

  test.each(['ramp-30', 'ramp-45', 'stairs'])('running down %s is not falling', async (id) => {
    const { game, hero } = await startArena();
    teleport(game, 43, structure(game, id).z);
    for (let i = 0; i < 120; i++) {
      run(game, 1, { moveX: -1 });
      expect(hero.state).toBe('run');
    }
    expect(hero.position.y).toBeCloseTo(0, 1);
  });

  test.each([
    ['high-step', false],
    ['refuge', true],
  ])('running off %s is a fall: %s', async (id, falls) => {
    const { game, hero } = await startArena();
    const { x, z } = structure(game, id);
    teleport(game, x, z);
    const states = new Set();
    for (let i = 0; i < 70; i++) {
      run(game, 1, { moveX: -1 });
      states.add(hero.state);
    }
    expect(hero.position.y).toBeCloseTo(0, 1);
    expect(states.has('fall')).toBe(falls);
  });

  test('a face too steep cannot be jumped up, and slides', async () => {
    const { game, hero } = await startArena();
    game.level.climbing = false;
    teleport(game, 38, structure(game, 'ramp-55').z);
    let top = 0;
    for (let i = 0; i < 100; i++) {
      press(game, Button.jump, { moveX: 1 });
      top = Math.max(top, highest(game, hero, 5, { moveX: 1 }));
    }
    expect(top).toBeLessThan(2.2);
    run(game, 90);
    expect(hero.state).toBe('idle');
    expect(hero.position.y).toBeLessThan(0.3);
  });

  test('the platform carries its rider without slipping', async () => {
    const { game, hero } = await startArena();
    const [platform] = game.state.platforms;
    teleport(game, platform.position.x, platform.position.z);
    let furthest = 0;
    for (let i = 0; i < 1400; i++) {
      run(game, 1);
      furthest = Math.max(furthest, hero.position.z);
      expect(hero.state).toBe('idle');
      expect(Math.hypot(hero.position.x - platform.position.x, hero.position.z - platform.position.z)).toBeLessThan(
        0.02,
      );
    }
    expect(furthest).toBeCloseTo(platform.rules.to[2], 1);
  });
});

describe('jumping', () => {
  test('rises 1.3 m, once, and lands', async () => {
    const { game, hero } = await startArena();
    const jumps = listen(game, 'jumped');
    press(game, Button.jump);
    expect(hero.state).toBe('jump');
    run(game, 3);
    press(game, Button.jump);
    expect(highest(game, hero, 60)).toBeCloseTo(1.3, 1);
    expect([hero.state, hero.grounded, jumps.length]).toEqual(['idle', true, 1]);
    expect(hero.position.y).toBeCloseTo(0, 1);
  });

  test('a press just before landing is kept', async () => {
    const { game, hero } = await startArena();
    const jumps = listen(game, 'jumped');
    press(game, Button.jump);
    runUntil(game, () => hero.state === 'fall' && hero.position.y < 0.5);
    press(game, Button.jump);
    run(game, 10);
    expect(jumps).toHaveLength(2);
  });

  test.each([
    [4, 1],
    [12, 0],
  ])('%d ticks after a ledge, a press makes %d jumps', async (late, count) => {
    const { game, hero } = await startArena();
    const { x, z } = structure(game, 'refuge');
    teleport(game, x, z);
    const jumps = listen(game, 'jumped');
    runUntil(game, () => !hero.grounded, { moveX: -1 });
    run(game, late, { moveX: -1 });
    press(game, Button.jump, { moveX: -1 });
    expect(jumps).toHaveLength(count);
  });

  test('only a long fall hurts', async () => {
    const { game, hero } = await startArena();
    const damage = listen(game, 'damaged');
    for (const height of [8, 25]) {
      hero.position.y = height;
      run(game, 150);
    }
    expect(damage).toHaveLength(1);
    expect(damage[0].amount).toBeGreaterThan(300);
  });
});

describe('blinking', () => {
  test.each([
    [{}, [0, -4], 'blinkBack'],
    [{ moveZ: 1 }, [0, 4], 'blinkFront'],
    [{ moveX: 1 }, [4, 0], 'blinkLeft'],
    [{ moveX: -1 }, [-4, 0], 'blinkRight'],
  ])('with %o goes to %o', async (wish, [x, z], clip) => {
    const { game, hero } = await startArena();
    press(game, Button.blink, wish);
    expect([hero.state, hero.animation.clip]).toEqual(['blink', clip]);
    run(game, 30);
    expect(hero.position.x).toBeCloseTo(x, 1);
    expect(hero.position.z).toBeCloseTo(z, 1);
  });

  test('has two charges, each back after 2.5 s, and holding sprints without one', async () => {
    const { game, hero } = await startArena();
    const blinks = listen(game, 'blinked');
    for (let i = 0; i < 3; i++) {
      press(game, Button.blink);
      run(game, 19);
    }
    expect(blinks).toHaveLength(2);
    run(game, 5, { moveZ: 1, held: Button.blink });
    expect([hero.state, hero.blinkCharges.count]).toEqual(['sprint', 0]);
    runUntil(game, () => hero.blinkCharges.count === 1);
    expect(game.state.tick).toBe(151);
    expect(runUntil(game, () => hero.blinkCharges.count === 2)).toBe(150);
  });

  test('never passes through a thin wall', async () => {
    const { game, hero } = await startArena();
    const wall = structure(game, 'thin-wall');
    for (let gap = 0.6; gap < 4; gap += 0.37) {
      teleport(game, wall.x + gap, wall.z);
      press(game, Button.blink, { moveX: -1 });
      run(game, 160);
      expect(hero.position.x - wall.x).toBeCloseTo(0.52, 1);
    }
  });
});

test('sprinting over open hills never leaves the ground', async () => {
  const game = await startGame({ level: 'island' });
  const [hero] = game.state.characters;
  const { heightfield } = game.level;
  const { surface } = game;
  game.run({ type: 'invulnerable', on: true });
  const isOpenHill = ({ x, y, z }) =>
    [-1, 0, 1].every((dx) =>
      [-1, 0, 1].every((dz) => {
        const spot = surface.locate(surface.createSpot(), { x: x + dx, y, z: z + dz }, 0);
        return spot && !spot.region.raisedHeights && Math.abs(spot.position.y - heightAt(heightfield, x, z)) < 1;
      }),
    );
  const slips = [];
  let ticks = 0;
  for (let trial = 0; trial < 300; trial++) {
    const { x, z } = surface.regions[(trial * 37) % surface.regions.length].centroid;
    teleport(game, x, z);
    hero.stamina = 100;
    const wish = { moveX: Math.sin(trial), moveZ: Math.cos(trial), held: Button.blink };
    for (let i = 0; i < 120 && hero.grounded && isOpenHill(hero.position); i++, ticks++) {
      run(game, 1, wish);
      if (!hero.grounded)
        slips.push({
          ...hero.position,
          above: hero.position.y - heightAt(heightfield, hero.position.x, hero.position.z),
        });
    }
  }
  expect(ticks).toBeGreaterThan(3000);
  expect(slips).toEqual([]);
});
