import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vec3 } from '../../../src/core/vector.ts';
import { BURN_TICKS, MAX_FLAMES, REGROWTH_TICKS } from '../../../src/sim/props/grass-fire.ts';
import { RETURN_TICKS } from '../../../src/sim/props/phases.ts';
import { updraftAt } from '../../../src/sim/props/updrafts.ts';
import { listen, run, runUntil, spawn } from '../../support/game.ts';
import { playing, touch } from '../../support/puzzling.ts';
import { stage } from './stage.ts';

const FIELD = { x: -57, z: 8 };

describe('grass fire', () => {
  const reach = ({ state }) => state.props.fire.flames.map(({ position }) => position.x - FIELD.x);

  test('runs downwind, lifts a glider, burns what stands in it, and grows back', () => {
    const { game } = stage();
    const { fire } = game.state.props;
    const dummy = spawn(game, 'dummy', FIELD.x - 4, FIELD.z);
    const wounds = listen(game, 'damaged');
    touch(game, 'fire', FIELD, 1);
    run(game, 200);
    expect(Math.min(...reach(game))).toBeLessThan(-6);
    expect(Math.max(...reach(game))).toBeLessThan(4);
    expect(updraftAt(game.state, vec3(FIELD.x, 5, FIELD.z))).toBeGreaterThan(8);
    expect(wounds[0]).toMatchObject({ target: dummy.id, element: 'fire' });
    runUntil(game, () => fire.flames.length === 0);
    expect(fire.scorchedCells.every((cell) => game.level.tinder[cell] > 0)).toBe(true);
    touch(game, 'fire', FIELD, 1);
    expect(fire.flames).toEqual([]);
    run(game, REGROWTH_TICKS);
    touch(game, 'fire', FIELD, 1);
    expect([fire.scorchedCells.length, fire.flames.length]).toEqual([0, 5]);
  });

  test('is lit along the way of a fireball, but not under its caster', () => {
    const { game, hero } = stage();
    const play = playing(game);
    play.arrive(FIELD);
    play.cast('fire', play.by(FIELD, 0, 5));
    runUntil(game, () => game.state.props.fire.flames.length > 0, {}, 20);
    const ahead = game.state.props.fire.flames.map(({ position }) => position.z - hero.position.z);
    expect(Math.min(...ahead)).toBeGreaterThan(2);
    expect(Math.min(...ahead)).toBeLessThan(5);
  });

  test('is driven upwind by a blow of wind', () => {
    const { game, hero } = stage();
    touch(game, 'fire', FIELD, 1);
    hero.yaw = Math.PI / 2;
    touch(game, 'wind', FIELD, 4);
    run(game, 120);
    expect(Math.max(...reach(game))).toBeGreaterThan(6);
  });

  test.each(['water', 'rain'])('is put out by %s', (cause) => {
    const { game } = stage();
    touch(game, 'fire', FIELD, 1);
    if (cause === 'rain') game.state.weather.rain = 1;
    else touch(game, 'water', FIELD, 2);
    run(game, 50);
    expect(game.state.props.fire).toMatchObject({ flames: [], scorchedCells: { length: 5 } });
  });

  test('always ends, with any props in it, any wind and any blows, and never outgrows its limit', () => {
    const metres = fc.integer({ min: -11, max: 11 });
    const kinds = fc.constantFrom('barrel', 'barrel', 'bramble', 'crate', 'vine', 'torch', 'conductor', 'totem');
    const blows = fc.tuple(fc.constantFrom('fire', 'fire', 'wind', 'grass', 'lightning', 'water'), metres, metres);
    const things = fc.array(fc.tuple(kinds, metres, metres), { minLength: 10, maxLength: 40 });
    const wind = fc.record({ windYaw: fc.integer({ min: -3, max: 3 }), windStrength: fc.integer({ min: 0, max: 3 }) });
    fc.assert(
      fc.property(
        things,
        fc.array(blows, { minLength: 1, maxLength: 8 }),
        wind,
        fc.nat(),
        (placed, dealt, weather, seed) => {
          const props = placed.map(([kind, x, z], id) => ({ kind, id: `p${id}`, at: [FIELD.x + x, FIELD.z + z] }));
          const { game } = stage({ props }, seed);
          const { fire, awake, all } = game.state.props;
          Object.assign(game.state.weather, weather);
          for (const [element, x, z] of [['fire', 0, 0], ...dealt]) {
            touch(game, element, { x: FIELD.x + x, z: FIELD.z + z }, 3);
            run(game, 20);
          }
          let most = 0;
          const isOver = () => {
            most = Math.max(most, fire.flames.length);
            return fire.flames.length + awake.length + game.state.elements.sequels.length === 0;
          };
          runUntil(game, isOver, {}, 20 * BURN_TICKS[1] + RETURN_TICKS);
          expect(most).toBeLessThanOrEqual(MAX_FLAMES);
          expect(all.filter(({ phase }) => phase === 'gone')).toEqual([]);
          game.dispose();
        },
      ),
      { seed: 1, numRuns: 8 },
    );
  });
});
