import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { moveSchema } from '../../../src/content/moves.ts';
import { flatDistance } from '../../../src/core/vector.ts';
import { layZonesAt } from '../../../src/sim/combat/zones.ts';
import { Button } from '../../../src/sim/intent.ts';
import { listen, press, run, runUntil, spawn, startArena } from '../../support/game.ts';
import { spawnAngry, startParty, towards } from '../../support/party.ts';

/** An ordinary player: closes in, attacks, and every 3 s casts the next skill. */
function fight(game, fighter, foes, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    const [foe] = foes.toSorted(
      (a, b) => flatDistance(a.position, fighter.position) - flatDistance(b.position, fighter.position),
    );
    const way = towards(fighter.position, foe.position);
    const isFar = flatDistance(fighter.position, foe.position) > (fighter.kind === 'hero' ? 2.5 : 9);
    const casts = tick % 180 === 0;
    const element = casts ? ELEMENTS[(tick / 180) % (fighter.ownCooldowns.length || 5)] : null;
    run(game, 1, isFar ? way : { viewYaw: way.viewYaw, element, pressed: casts ? Button.skill : Button.attack });
  }
}

function spawnUndying(game, count) {
  return Array.from({ length: count }, (_, i) => {
    const monster = spawnAngry(game, 'mushroom', i * 2 - count, 6);
    monster.health.ward = 'undying';
    return monster;
  });
}

describe('unplayed companions', () => {
  test.each([
    ['hero', 1],
    ['hero', 5],
    ['ranger', 1],
    ['ranger', 5],
    ['mage', 1],
    ['mage', 5],
  ])('beside the %s against %i, deal a useful share, under a third', async (kind, count) => {
    const strategies = { hero: 'offensive', ranger: 'offensive', mage: 'offensive' };
    const { game, played } = await startParty({ played: kind, strategies });
    game.run({ type: 'invulnerable', on: true });
    const foes = spawnUndying(game, count);
    const hits = listen(game, 'damaged');
    fight(game, played(), foes, 1500);
    const dealt = (isBy) =>
      hits.reduce(
        (sum, hit) => sum + (foes.some(({ id }) => id === hit.target) && isBy(hit.source) ? hit.amount : 0),
        0,
      );
    const share = dealt((id) => id !== played().id) / dealt(() => true);
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(1 / 3);
  });

  test('apply no element by their plain attacks', async () => {
    const { game, ranger, mage } = await startParty({ strategies: { mage: 'offensive' } });
    game.run({ type: 'invulnerable', on: true });
    for (const { ownCooldowns } of [ranger, mage]) for (const cooldown of ownCooldowns) cooldown.ticksLeft = 9999;
    const [foe] = spawnUndying(game, 1);
    const hits = listen(game, 'damaged');
    for (let tick = 0; tick < 400; tick++) {
      run(game, 1);
      expect(Math.max(...Object.values(foe.elements.auras))).toBe(0);
    }
    expect(hits.some(({ source, element }) => source === mage.id && element === 'grass')).toBe(true);
  });

  test('start no fight', async () => {
    const { game } = await startParty();
    const hits = listen(game, 'damaged');
    spawn(game, 'cactus', 0, 4);
    spawn(game, 'dummy', 3, 4);
    run(game, 200);
    expect(hits).toEqual([]);
  });

  test('on the defensive, stay close and heal', async () => {
    const { game, hero, ranger, mage } = await startParty({ strategies: { ranger: 'defensive' } });
    const healed = listen(game, 'healed');
    spawnUndying(game, 2);
    hero.health.hp = 600;
    for (let tick = 0; tick < 400; tick++) {
      run(game, 1);
      for (const { position } of [ranger, mage]) expect(flatDistance(position, hero.position)).toBeLessThan(10);
    }
    expect(healed.some(({ source, target }) => source === mage.id && target === hero.id)).toBe(true);
  });

  test.each([
    ['a circle', { radiusMetres: 4 }],
    ['a lane', { shape: 'lane', radiusMetres: 2.5, lengthMetres: 20 }],
    ['a low ring', { shape: 'ring', radiusMetres: 14, lifeTicks: 80, heightMetres: 0.5 }],
    ['a tall ring', { shape: 'ring', radiusMetres: 14, lifeTicks: 80, heightMetres: 3 }],
  ])('dodge %s that catches the idle hero', async (_, shape) => {
    const { game, hero } = await startParty();
    const hits = listen(game, 'damaged');
    const zone = { look: 'blast', delayTicks: 50, lifeTicks: 20, blow: { damageScale: 1 }, ...shape };
    const attack = { clip: 'cast', windUpTicks: 1, activeTicks: 1, recoveryTicks: 1, zone };
    const by = { ownerId: 0, team: 'monsters', damage: 50, element: null };
    const from = { x: 0, y: hero.position.y, z: shape.shape ? -8 : 0 };
    layZonesAt(game, by, moveSchema.parse(attack).zone, from, 0);
    run(game, 160);
    expect(hits.map(({ target }) => target)).toEqual([hero.id]);
  });
});

describe('auto-battle', () => {
  test('clears a few monsters, and leaves the player in charge otherwise', async () => {
    const { game, hero } = await startArena();
    press(game, Button.auto);
    expect(hero.strategy).toBe('offensive');
    run(game, 30, { moveX: 1 });
    expect(hero.position.x).toBeGreaterThan(1.5);
    const foes = [spawn(game, 'mushroom', 0, 10), spawn(game, 'mushroom', 4, 10)];
    runUntil(game, () => foes.every(({ health }) => health.life === 'dead'), {}, 1500);
    press(game, Button.auto);
    expect(hero.strategy).toBe('playable');
  });

  test.each(['golem', 'wyrm'])('alone does not beat the %s', async (kind) => {
    const { game, hero } = await startArena();
    const boss = spawnAngry(game, kind, 0, 10);
    press(game, Button.auto);
    runUntil(game, () => hero.state === 'dead', {}, 9000);
    expect(boss.health.hp).toBeGreaterThan(boss.stats.values.maxHp / 2);
  });

  test('softens the whole party against a boss, until the player takes over', async () => {
    const { game, hero, ranger } = await startParty();
    const damage = () => [hero, ranger].map(({ stats }) => stats.values.damage);
    const usual = damage();
    spawnAngry(game, 'golem', 0, 10);
    run(game, 5, { pressed: Button.auto });
    expect(damage()).toEqual(usual.map((value) => value * 0.15));
    press(game, Button.auto);
    expect(damage()).toEqual(usual);
  });
});
