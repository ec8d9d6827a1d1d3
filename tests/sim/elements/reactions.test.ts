import { describe, expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { levelValue } from '../../../src/sim/elements/strength.ts';
import { LEVEL_VALUE, openRange } from './range.ts';

/** Leaves a core beside the actor, and no aura on it. */
function growCore(range, actor) {
  range.hit(actor, 'water');
  range.hit(actor, 'grass');
  range.step(30);
  return range.game.state.elements.cores.at(-1);
}

describe('Overloaded', () => {
  test('blasts those within 3 m a tick later, applies no element and spares the hero', async () => {
    const range = await openRange();
    const [bearer, near, far] = [range.spawn(), range.spawn(2.5), range.spawn(4)];
    range.moveHero(-1.5, 0);
    range.hit(bearer, 'lightning');
    range.hit(bearer, 'fire');
    expect(range.dealt(bearer, 'overloaded')).toBe(0);
    range.step(1);
    const dealt = [bearer, near, far, range.hero].map((actor) => range.dealt(actor, 'overloaded'));
    expect(dealt).toEqual([expect.closeTo(2.75), expect.closeTo(2.75), 0, 0]);
    expect(near.elements.auras.fire).toBe(0);
  });

  test('throws a monster away from the blast', async () => {
    const range = await openRange();
    const [bearer, mushroom] = [range.spawn(), range.spawn(1.5, 0, 'mushroom')];
    range.hit(bearer, 'lightning');
    range.hit(bearer, 'fire');
    range.step(24);
    expect(mushroom.position.x - bearer.position.x).toBeGreaterThan(3);
  });

  test('goes off at most once in 0.1 s on one bearer', async () => {
    const range = await openRange();
    const bearer = range.spawn();
    range.hit(bearer, 'lightning', 8);
    for (const ticks of [5, 1, 1]) {
      range.hit(bearer, 'fire');
      range.step(ticks);
    }
    expect(range.reactions()).toHaveLength(3);
    expect(range.events('blast').map((event) => event.tick)).toEqual([0, 6]);
  });
});

describe('Electro-Charged', () => {
  test('arcs to the wet within 5 m, and leaves their aura alone', async () => {
    const range = await openRange();
    const [bearer, wet, dry, far] = [range.spawn(), range.spawn(4.5), range.spawn(-2), range.spawn(-6.5)];
    for (const actor of [bearer, wet, far]) range.hit(actor, 'water');
    range.hit(bearer, 'lightning');
    range.step(30);
    const dealt = [bearer, wet, dry, far].map((actor) => range.dealt(actor, 'electro-charged'));
    expect(dealt).toEqual([expect.closeTo(2), expect.closeTo(2), 0, 0]);
    expect(wet.elements.auras).toEqual(far.elements.auras);
    expect(range.events('arced')).toHaveLength(1);
  });

  test('shocks each of a charged crowd once a second, and runs them all down', async () => {
    const range = await openRange();
    const crowd = [0, 1.5, 3].map((x) => range.spawn(x));
    for (const element of ['water', 'lightning']) for (const actor of crowd) range.hit(actor, element);
    range.step(180);
    for (const actor of crowd) {
      expect(range.dealt(actor, 'electro-charged')).toBeCloseTo(4);
      expect(actor.elements.active).toBe(false);
    }
  });
});

describe('Burning', () => {
  test('skips its ninth pulse', async () => {
    const range = await openRange();
    const bearer = range.spawn();
    range.hit(bearer, 'grass', 4);
    range.hit(bearer, 'fire');
    range.step(165);
    const pulses = range.wounds(bearer, 'burning').map((event) => (event.tick + 1) / 15);
    expect(pulses).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 10, 11]);
  });

  test('sets a grassy neighbour burning, and hurts the hero beside it', async () => {
    const range = await openRange();
    const [bearer, neighbour] = [range.spawn(), range.spawn(1.1)];
    range.moveHero(-1.1, 0);
    range.hit(neighbour, 'grass');
    range.hit(bearer, 'grass');
    range.hit(bearer, 'fire');
    range.step(15);
    expect(neighbour.elements.auras.burning).toBe(2);
    expect(range.dealt(range.hero, 'burning')).toBeCloseTo(0.25);
  });
});

describe('Swirl', () => {
  test.each([
    [1, 1, 2.2],
    [2, 1, 1.95],
    [2, 2, 3.45],
  ])('%d U of wind on %d U of fire spreads %d U, five ticks later', async (wind, fire, spread) => {
    const range = await openRange();
    const [bearer, near, far] = [range.spawn(), range.spawn(4.5), range.spawn(-6)];
    range.hit(bearer, 'fire', fire);
    range.hit(bearer, 'wind', wind);
    range.step(4);
    expect(near.elements.auras.fire).toBe(0);
    range.step(1);
    expect(near.elements.auras.fire).toBeCloseTo(0.8 * spread);
    const dealt = [bearer, near, far].map((actor) => range.dealt(actor, 'swirl-fire'));
    expect(dealt).toEqual([expect.closeTo(0.6), expect.closeTo(0.6), 0]);
  });

  test('spreads water without damage', async () => {
    const range = await openRange();
    const [bearer, near] = [range.spawn(), range.spawn(2)];
    range.hit(bearer, 'water');
    range.hit(bearer, 'wind');
    range.step(5);
    expect(near.elements.auras.water).toBeCloseTo(0.8 * 2.2);
    expect(range.wounds(near, 'swirl-water')).toEqual([]);
  });

  test('reacts where it lands, and Vaporize multiplies it', async () => {
    const range = await openRange();
    const [bearer, wet] = [range.spawn(), range.spawn(2)];
    range.hit(wet, 'water');
    range.hit(bearer, 'fire');
    range.hit(bearer, 'wind');
    range.step(5);
    expect(range.reactions()).toEqual(['swirl-fire', 'vaporize']);
    expect(range.dealt(wet, 'swirl-fire')).toBeCloseTo(0.9);
  });

  test('hurts one target at most twice in half a second', async () => {
    const range = await openRange();
    const crowd = [0, 1, 2, 3].map((x) => range.spawn(x));
    for (const element of ['fire', 'wind']) for (const actor of crowd) range.hit(actor, element);
    range.step(10);
    for (const actor of crowd) expect(range.dealt(actor, 'swirl-fire')).toBeCloseTo(1.2);
  });
});

describe('a core', () => {
  test('lies beside its bearer and bursts after 5 s, for a fiftieth on the hero', async () => {
    const range = await openRange();
    const bearer = range.spawn();
    range.moveHero(2, 0);
    const core = growCore(range, bearer);
    expect(flatDistance(core.position, bearer.position)).toBeGreaterThan(bearer.rules.radiusMetres);
    expect(core.position.y).toBeCloseTo(bearer.position.y, 1);
    range.step(299);
    expect(range.dealt(bearer, 'bloom')).toBe(0);
    range.step(1);
    expect(range.dealt(bearer, 'bloom')).toBeCloseTo(2);
    expect(range.dealt(range.hero, 'bloom')).toBeCloseTo(0.04, 4);
  });

  test('is not set off by wind, or by a hit whose gauge the cooldown took', async () => {
    const range = await openRange();
    const bearer = range.spawn();
    range.hit(bearer, 'fire', 0.01, { cooldownTag: 'blade' });
    range.step(1);
    range.hit(bearer, 'water');
    growCore(range, bearer);
    range.hit(bearer, 'wind');
    range.hit(bearer, 'fire', 0);
    range.hit(bearer, 'fire', 1, { cooldownTag: 'blade' });
    range.hit(bearer, 'fire', 1, { cooldownTag: 'blade' });
    expect(range.game.state.elements.cores).toHaveLength(1);
    range.hit(bearer, 'fire', 1, { cooldownTag: 'blade' });
    expect(range.reactions().at(-1)).toBe('burgeon');
  });

  test('homes on the nearest enemy under Hyperbloom, and follows it', async () => {
    const range = await openRange();
    const [nearest, other] = [range.spawn(), range.spawn(5)];
    growCore(range, nearest);
    range.hit(other, 'lightning');
    nearest.position.x -= 6;
    range.step(59);
    expect(range.dealt(nearest, 'hyperbloom')).toBe(0);
    range.step(1);
    expect([nearest, other].map((actor) => range.dealt(actor, 'hyperbloom'))).toEqual([expect.closeTo(3), 0]);
  });

  test('still bursts when its bearer has died and gone', async () => {
    const range = await openRange();
    const [mushroom, witness] = [range.spawn(0, 0, 'mushroom'), range.spawn(2)];
    range.hit(mushroom, 'water');
    range.hit(mushroom, 'grass', 1, { damage: 1e6 });
    range.step(330);
    expect(range.dealt(witness, 'bloom')).toBeCloseTo(2);
  });
});

describe('the internal cooldown', () => {
  test('lets hits 1, 4, 7 and so on up to 22 carry their gauge', async () => {
    const range = await openRange();
    const bearer = range.spawn();
    range.hit(bearer, 'water', 100);
    const carried = [];
    for (let count = 1; count <= 30; count++) {
      range.hit(bearer, 'fire', 1, { cooldownTag: 'blade' });
      if (range.reactions().length > carried.length) carried.push(count);
    }
    expect(carried).toEqual([1, 4, 7, 10, 13, 16, 19, 22]);
  });

  test('is kept apart for each tag and target, and does not count physical hits', async () => {
    const range = await openRange();
    const [first, second] = [range.spawn(), range.spawn(8)];
    for (const actor of [first, second]) range.hit(actor, 'water', 4);
    range.hit(first, 'physical', 1, { cooldownTag: 'blade' });
    range.hit(first, 'fire', 1, { cooldownTag: 'blade' });
    range.hit(first, 'fire', 1, { cooldownTag: 'thorns' });
    range.hit(second, 'fire', 1, { cooldownTag: 'blade' });
    expect(range.reactions()).toEqual(['vaporize', 'vaporize', 'vaporize']);
  });
});

describe('strength', () => {
  test('grows with mastery by three different curves', async () => {
    const range = await openRange();
    range.hero.stats.values.mastery = 200;
    const [steamed, quickened, blasted] = [range.spawn(-8), range.spawn(), range.spawn(8)];
    range.hit(steamed, 'fire');
    range.hit(steamed, 'water', 1, { damage: 100 });
    for (const element of ['grass', 'lightning', 'lightning']) range.hit(quickened, element);
    for (const element of ['fire', 'lightning']) range.hit(blasted, element);
    range.step(1);
    expect(range.wounds(steamed, null).at(-1).amount).toBeCloseTo(200 * (1 + (2.78 * 200) / 1600));
    expect(range.dealt(quickened, null)).toBeCloseTo(1.15 * (1 + (5 * 200) / 1400));
    expect(range.dealt(blasted, 'overloaded')).toBeCloseTo(2.75 * (1 + (16 * 200) / 2200));
  });

  test('is fixed when the reaction happens, and meets resistance but not defence', async () => {
    const range = await openRange();
    const cactus = range.spawn(0, 0, 'cactus');
    range.hero.level = 10;
    for (const element of ['fire', 'lightning']) range.hit(cactus, element);
    range.hero.level = 1;
    range.step(1);
    const weakness = 1 - cactus.rules.resistances.fire / 2;
    expect(range.dealt(cactus, 'overloaded') * LEVEL_VALUE).toBeCloseTo(2.75 * 34.14 * weakness);
  });

  test('blends between the listed levels and holds beyond them', async () => {
    const { reactions } = (await openRange()).game.content;
    expect([1, 3, 90, 200].map((level) => levelValue(reactions, level))).toEqual(
      [17.17, 19.91, 1446.85, 1446.85].map((value) => expect.closeTo(value)),
    );
  });
});

test('the hero bears auras and suffers reactions at 60% of their damage', async () => {
  const range = await openRange();
  range.hit(range.hero, 'water');
  expect(range.hero.elements.auras.water).toBe(0.8);
  range.hit(range.hero, 'lightning');
  range.step(10);
  expect(range.dealt(range.hero, 'electro-charged')).toBeCloseTo(2 * 0.6);
});
