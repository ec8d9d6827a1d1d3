import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { Button } from '../../../src/sim/intent.ts';
import { openGround } from './ground.ts';

const SLIMES = ELEMENTS.map((element) => `${element}-slime`);
const KINDS = [...SLIMES, 'shieldbearer', 'archer', 'shaman', 'fire-shaman', 'mushroom', 'cactus'];
const member = fc.record({ kind: fc.constantFrom(...KINDS), elite: fc.boolean() });
const doses = fc.array(fc.tuple(fc.constantFrom(...ELEMENTS), fc.integer({ min: 1, max: 4 }), fc.nat(60)), {
  maxLength: 8,
});

/** Kills all that were spawned, through any barrier, and whatever springs from them. */
function clear({ game, hit, step }) {
  while (game.state.monsters.some(({ campIndex }) => campIndex < 0)) {
    for (const monster of game.state.monsters.filter(({ campIndex }) => campIndex < 0)) {
      monster.barrier.element = null;
      monster.health.ward = 'none';
      hit(monster, { damage: 1e7 });
    }
    step(101);
  }
}

test('a monster from the pool keeps nothing of its last life', async () => {
  const ground = await openGround({ safe: true });
  const { game, provoked, spawn, hit, step } = ground;
  const comparable = ({ id, bornTick, waitTicksLeft, rules, ...rest }) => structuredClone(rest);
  const born = ({ kind, elite }) => {
    game.run({ type: 'teleport', x: 0, z: 0 });
    return spawn(kind, 0, 5, { elite });
  };
  fc.assert(
    fc.property(member, member, doses, (earlier, later, given) => {
      const fresh = comparable(born(later));
      clear(ground);
      const used = provoked(earlier.kind, 0, 5, { elite: earlier.elite, level: 9 });
      step(120);
      for (const [element, gauge, ticks] of given) {
        hit(used, { element, gauge, damage: 5 });
        used.health.hp = used.stats.values.maxHp / 3;
        step(ticks);
      }
      clear(ground);
      expect(comparable(born(later))).toEqual(fresh);
      clear(ground);
    }),
    { seed: 4, numRuns: 10 },
  );
});

test('chains of reactions end, even among slimes that cannot die and regrow their auras', async () => {
  const ground = await openGround({ safe: true });
  const { game, spawn, hit, step, events } = ground;
  for (const kind of SLIMES) {
    const species = game.content.species.get(kind);
    game.content.species.set(kind, { ...species, temper: 'inert' });
  }
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SLIMES), { minLength: 2, maxLength: 8 }), doses, (kinds, given) => {
      const heap = kinds.map((kind, rank) => spawn(kind, (rank % 3) * 1.2, 15 + Math.floor(rank / 3) * 1.2));
      for (const [rank, [element, gauge, ticks]] of given.entries()) {
        hit(heap[rank % heap.length], { element, gauge });
        step(ticks);
      }
      step(1500);
      const heard = events('reaction').length + events('damaged').length;
      step(400);
      expect(events('reaction').length + events('damaged').length).toBe(heard);
      expect([game.state.elements.sequels, game.state.elements.cores]).toEqual([[], []]);
      clear(ground);
    }),
    { seed: 4, numRuns: 8 },
  );
});

test('a hero and a monster who fall together leave nothing stuck', async () => {
  const ground = await openGround();
  const { game, hero, provoked, hit, step, until } = ground;
  fc.assert(
    fc.property(
      member,
      fc.nat(240),
      fc.constantFrom(Button.attack, Button.skill),
      ({ kind, elite }, ticks, pressed) => {
        const monster = provoked(kind, hero.position.x, hero.position.z + 2, { elite });
        step(ticks);
        step(8, { pressed });
        monster.barrier.element = null;
        for (const each of [hero, monster]) each.health.life = 'dying';
        hit(monster, { damage: 1e7 });
        step(1);
        expect([hero.state, monster.state, monster.action.move, monster.hasTurn]).toEqual([
          'dead',
          'dead',
          null,
          false,
        ]);
        until(() => hero.state !== 'dead');
        game.run({ type: 'invulnerable', on: true });
        clear(ground);
        step(360);
        game.run({ type: 'invulnerable', on: false });
        expect([game.state.projectiles, game.state.zones, hero.action.move]).toEqual([[], [], null]);
      },
    ),
    { seed: 4, numRuns: 12 },
  );
});
