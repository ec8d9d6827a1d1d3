import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { addSpecies } from '../../support/game.ts';
import { openGround } from './ground.ts';

const AURAL = ELEMENTS.filter((element) => element !== 'wind');

describe('a slime', () => {
  test.each(ELEMENTS)('of %s leaps, and is immune to its element alone', async (element) => {
    const { game, provoked, hit, wounds, events, until, clips } = await openGround({ safe: true });
    const slime = provoked(`${element}-slime`, 0, 1.5);
    hit(slime, { element, damage: 10 });
    hit(slime, { damage: 10 });
    expect([wounds(slime), events('absorbed')[0].by]).toEqual([[10], 'immunity']);
    until(() => {
      if (slime.state === 'chase') game.run({ type: 'teleport', x: slime.position.x, z: slime.position.z - 1.5 });
      return slime.action.move?.leap && slime.position.y > 0.8 + slime.hoverMetres;
    });
    expect(clips(slime).at(-1)).toMatch(/^leap/);
  });

  test.each(AURAL)('of %s keeps its aura, and regrows one that is used up', async (element) => {
    const { game, spawn, step, events } = await openGround();
    addSpecies(game, 'still', `${element}-slime`, { temper: 'retaliating' });
    const { auras } = spawn('still', 0, 20).elements;
    step(800);
    expect(auras[element]).toBeCloseTo(1.6, 1);
    auras[element] = 0;
    step(150);
    expect(auras[element]).toBe(0);
    step(60);
    expect([auras[element], events('reaction')]).toEqual([expect.closeTo(1.6, 1), []]);
  });

  test.each([
    ['water', 'lightning'],
    ['fire', 'water'],
    ['grass', 'fire'],
    ['lightning', 'fire'],
    ['wind', 'grass'],
  ])('of %s is stunned and exposed by %s, and by nothing else', async (own, key) => {
    const { spawn, hit, wounds, step } = await openGround({ safe: true });
    const slimes = ELEMENTS.map((_, rank) => spawn(`${own}-slime`, rank * 12 - 24, 14));
    for (const [rank, element] of ELEMENTS.entries()) hit(slimes[rank], { element, damage: 1 });
    step(100);
    expect(ELEMENTS.filter((_, rank) => slimes[rank].state === 'stunned')).toEqual([key]);
    const undone = slimes[ELEMENTS.indexOf(key)];
    hit(undone, { damage: 10 });
    expect(wounds(undone).at(-1)).toBeGreaterThanOrEqual(15);
  });

  test('of water soaks and slows from afar', async () => {
    const { game, provoked, hero, until } = await openGround();
    addSpecies(game, 'rooted', 'water-slime', { speeds: { patrol: 0, chase: 0 } });
    provoked('rooted', 0, 9);
    until(() => hero.stats.values.moveSpeed < 1);
    expect(hero.elements.auras.water).toBeGreaterThan(0);
  });

  test.each([
    ['physical', 1],
    ['water', 0],
  ])('of fire, killed by a %s blow, blows up %i times', async (element, times) => {
    const { spawn, hit, hero, step, wounds } = await openGround();
    hit(spawn('fire-slime', 0, 2), { element, damage: 1000 });
    step(60);
    expect(wounds(hero)).toEqual([]);
    step(30);
    expect(wounds(hero)).toHaveLength(times);
  });

  test('of grass mends itself', async () => {
    const { spawn, hit, step } = await openGround({ safe: true });
    const slime = spawn('grass-slime', 0, 5);
    hit(slime, { damage: 100 });
    step(300);
    expect(slime.stats.values.maxHp - slime.health.hp).toBeCloseTo(75, 0);
  });

  test('of wind floats until it is punctured', async () => {
    const { spawn, hit, step } = await openGround({ safe: true });
    const slime = spawn('wind-slime', 0, 9);
    const heights = [slime.position.y];
    hit(slime, { element: 'grass', damage: 1 });
    for (const ticks of [30, 240]) {
      step(ticks);
      heights.push(slime.position.y);
    }
    expect(heights).toEqual([0.8, 0, 0.8].map((metres) => expect.closeTo(metres, 1)));
  });
});
