import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Vector3 } from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { heightAt } from '../../src/content/heightfield.ts';
import { MOTIONS, PAINTS, packStyle, TAPER_STEPS, unpackStyle } from '../../src/content/pieces.ts';
import { structureSchema } from '../../src/content/structures.ts';
import { heroOf } from '../../src/sim/state.ts';
import { bake } from '../../tools/bake/bake.ts';
import { createHeadlessGame } from '../../tools/headless.ts';
import { run, runUntil, spawn } from '../support/game.ts';
import { bakeLandscape, gapTo, placementsOf } from '../support/scenery.ts';
import { scratchFolder } from '../support/scratch.ts';

/** These can be walked through, or hang out of reach. */
const SOFT_PAINTS = ['blossom', 'lamp', 'glow', 'smoke'];
const SIGNS = [-0.5, 0.5];

/** Points on the faces of every piece that is bulky enough to look as if it would stop the hero. */
function bulkOf(scenery) {
  return ['slab', 'stick', 'round', 'ball'].flatMap((name) =>
    placementsOf(scenery, name).flatMap(({ position, turn, size, style }) => {
      const { paint, motion, top } = unpackStyle(style);
      const slight = Math.min(...size) < 0.16 || Math.max(...size) < 0.6;
      if (slight || SOFT_PAINTS.includes(paint) || motion === 'flutter') return [];
      const corner = { round: 0.7, ball: 0.57 }[name] ?? 1;
      return SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x * corner, y, z * corner)))).map(
        (point) => {
          if (name === 'ball') point.y *= corner;
          if (point.y > 0) point.multiply(new Vector3(top[0], 1, top[1]));
          return point.multiply(size).applyQuaternion(turn).add(position);
        },
      );
    }),
  );
}

/** How far the bulk that shows reaches beyond the solids, in metres. */
function looseMetres(structure) {
  const { field, solids, scenery } = bakeLandscape({ structures: [{ id: 'it', at: [3, -4], ...structure }] });
  const gaps = solids.map(gapTo);
  const shown = bulkOf(scenery).filter(({ x, y, z }) => y > heightAt(field, x, z) + 0.1);
  expect(shown.length).toBeGreaterThan(0);
  return Math.max(...shown.map((point) => Math.min(...gaps.map((gap) => gap(point)))));
}

describe('what is drawn is solid', () => {
  const yawDegrees = 35;
  test.each([
    ...['stall', 'well', 'lantern', 'barrels', 'crates', 'cart', 'boat'].map((kind) => ({ kind, yawDegrees })),
    ...['fence', 'pier', 'bridge'].map((kind) => ({ kind, to: [25, 12] })),
    { kind: 'bridge', style: 'timber', to: [25, 12] },
    ...['fire', 'descent'].map((theme) => ({ kind: 'shrine', theme, yawDegrees })),
    ...['inn', 'smithy', 'alchemist'].map((trade) => ({ kind: 'house', trade, yawDegrees })),
    ...Object.entries({ windmill: 22, pavilion: 15, greatTree: 60, obelisk: 30, ribcage: 14, spire: 44 }).map(
      ([kind, heightMetres]) => ({ kind, heightMetres, yawDegrees }),
    ),
  ])('%j', (structure) => {
    expect(looseMetres(structure)).toBeLessThan(0.5);
  });

  test('in a house of any size and seed', () => {
    const side = fc.integer({ min: 4, max: 20 });
    const house = fc.record({
      widthMetres: side,
      lengthMetres: side,
      storeys: fc.integer({ min: 1, max: 3 }),
      seed: fc.integer(),
    });
    fc.assert(
      fc.property(house, (fields) => {
        expect(looseMetres({ kind: 'house', ...fields })).toBeLessThan(0.5);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

test('on any ground, every piece has a finite place and some size', () => {
  const spot = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -40, max: 40 }));
  const structure = fc.oneof(
    fc.record({ kind: fc.constant('bridge'), to: spot, style: fc.constantFrom('stone', 'timber') }),
    fc.record({ kind: fc.constantFrom('pier', 'fence', 'bunting'), to: spot }),
    fc.record({ kind: fc.constantFrom('house', 'well', 'boat', 'stall') }),
    fc.record({
      kind: fc.constantFrom('windmill', 'pavilion', 'greatTree', 'obelisk', 'ribcage', 'spire'),
      heightMetres: fc.integer({ min: 8, max: 100 }),
    }),
  );
  const placed = fc.array(fc.tuple(structure, spot), { minLength: 8, maxLength: 8 });
  const property = fc.property(placed, fc.integer(), (things, seed) => {
    const structures = things
      .map(([fields, at], index) => ({ ...fields, at, id: `thing-${index}` }))
      .filter((each) => structureSchema.safeParse(each).success);
    const ground = { heightMetres: 0, rollMetres: 14, coastMetres: 20 };
    const { scenery } = bakeLandscape({ seed, ground, structures });
    const pieces = ['slab', 'stick', 'trim', 'round', 'ball'].flatMap((name) => placementsOf(scenery, name));
    const isSound = ({ position, size }) => Number.isFinite(position.length()) && Math.min(...size) > 0;
    expect(pieces.length).toBeGreaterThan(0);
    expect(pieces.filter((piece) => !isSound(piece))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
});

test('a style survives as a float', () => {
  const share = fc.integer({ min: 0, max: TAPER_STEPS }).map((step) => 1 - step / TAPER_STEPS);
  const style = fc.record({
    paint: fc.constantFrom(...PAINTS),
    motion: fc.constantFrom(...MOTIONS),
    top: fc.tuple(share, share),
    wrapped: fc.boolean(),
  });
  fc.assert(
    fc.property(style, (given) => {
      expect(unpackStyle(Math.fround(packStyle(given)))).toEqual(given);
    }),
    { seed: 1 },
  );
});

test.each([[[5, 5]], [[500, 5]]])('a bridge from [5, 5] to %j is refused', (to) => {
  const { error } = structureSchema.safeParse({ kind: 'bridge', id: 'span', at: [5, 5], to });
  expect(error.issues).toMatchObject([{ path: ['to'], message: 'Put it 1 to 120 m from "at"' }]);
});

describe('in play', () => {
  /** A dry gully 4 m deep runs along z. Each bridge crosses it at its own z. */
  const BRIDGES = [
    ['stone', -12],
    ['timber', 12],
  ];
  const HOUSES = [1, 2, 3].map((storeys) => ({
    kind: 'house',
    id: `house-${storeys}`,
    at: [36, storeys * 20 - 40],
    storeys,
  }));
  const LANDMARKS = [
    { kind: 'spire', id: 'spire', at: [-36, -30], heightMetres: 44 },
    { kind: 'greatTree', id: 'tree', at: [-36, 34], heightMetres: 60 },
  ];
  let manifest = null;

  const folder = scratchFolder();

  beforeAll(async () => {
    const file = join(folder, 'structures-test.json');
    const landscape = {
      sizeMetres: 128,
      waterLevelMetres: -8,
      ground: { heightMetres: 0, rollMetres: 0, coastMetres: 8 },
      landforms: [{ kind: 'terrace', at: [0, -40], to: [0, 40], radiusMetres: 4, heightMetres: -4, blendMetres: 5 }],
      structures: [
        ...BRIDGES.map(([style, z]) => ({ kind: 'bridge', id: style, style, at: [-13, z], to: [13, z] })),
        ...HOUSES,
        ...LANDMARKS,
      ],
    };
    writeFileSync(file, JSON.stringify({ title: 'Test', start: { at: [-25, 0] }, landscape }));
    const baked = await bake({ levelFiles: [file], models: false });

    expect(baked.problems).toEqual([]);
    manifest = baked.manifest;
  }, 120_000);

  async function standAt(x, z) {
    const game = await createHeadlessGame(manifest, { level: 'structures-test', seed: 1 }, 'The test');
    game.run({ type: 'teleport', x, z });
    return { game, hero: heroOf(game.state) };
  }

  /** The lowest and highest that a body goes until something is true. */
  function heightsUntil(game, body, isDone, wish) {
    const heights = [];
    runUntil(game, () => heights.push(body.position.y) && isDone(), wish, 2400);
    return [Math.min(...heights), Math.max(...heights)];
  }

  describe.each(BRIDGES)('a %s bridge', (_, z) => {
    test.each([-1.4, 0, 1.4])('carries the hero over, %d m from its middle', async (across) => {
      const { game, hero } = await standAt(-16, z + across);
      const states = new Set();
      const arrived = () => states.add(hero.state) && hero.position.x > 16;
      expect(heightsUntil(game, hero, arrived, { moveX: 1 })[0]).toBeGreaterThan(-0.2);
      expect([...states].filter((state) => !['idle', 'walk', 'run'].includes(state))).toEqual([]);
    });

    test('lets the hero under', async () => {
      const { game, hero } = await standAt(0, z - 7);
      expect(heightsUntil(game, hero, () => hero.position.z > z + 7, { moveZ: 1 })[1]).toBeLessThan(-3.8);
    });

    test.each([
      ['over', [-7, z], [7, z], (low) => low > 0],
      ['under', [0, z - 5], [0, z + 5], (_low, high) => high < -3.5],
    ])('lets a monster chase her %s it', async (_, from, to, keptItsLevel) => {
      const { game, hero } = await standAt(...to);
      game.run({ type: 'invulnerable', on: true });
      const monster = spawn(game, 'mushroom', ...from);
      game.run({ type: 'hit', id: monster.id, damage: 1 });
      const caughtUp = () =>
        Math.hypot(monster.position.x - hero.position.x, monster.position.z - hero.position.z) < 3.5;
      expect(keptItsLevel(...heightsUntil(game, monster, caughtUp))).toBe(true);
    });
  });

  test.each([
    [LANDMARKS[0], 33],
    [LANDMARKS[1], 26],
  ])('the landmark %j can be climbed to a floor', async ({ at: [x, z] }, floorMetres) => {
    const { game, hero } = await standAt(x + 16, z);
    const wish = { moveX: -1, viewYaw: -Math.PI / 2 };
    heightsUntil(
      game,
      hero,
      () => hero.grounded && hero.state !== 'climb' && hero.position.y > floorMetres - 0.5,
      wish,
    );
    run(game, 90);
    expect(hero.state).toBe('idle');
    expect(hero.position.y).toBeGreaterThan(floorMetres - 0.5);
  });

  describe.each(HOUSES)('$id', ({ at: [x, z], storeys }) => {
    test.each([
      ['back', 1.5, -6, { moveZ: 1 }],
      ['front', -2.9, 6, { moveZ: -1, viewYaw: Math.PI }],
      ['gable end', -6.5, 1.8, { moveX: 1, viewYaw: Math.PI / 2 }],
    ])('can be climbed by its %s, and its roof stood on', async (_, dx, dz, wish) => {
      const { game, hero } = await standAt(x + dx, z + dz);
      const eaves = storeys * 2.9;
      runUntil(game, () => hero.grounded && hero.state !== 'climb' && hero.position.y > eaves, wish, 900);
      run(game, 90);
      expect(hero.state).toBe('idle');
      expect(hero.position.y).toBeGreaterThan(eaves);
    });
  });
});
