import { expect, test } from 'vitest';
import { isInside } from '../../../src/sim/props/bodies.ts';
import { run, spawn } from '../../support/game.ts';
import { spawnAngry } from '../../support/party.ts';
import { stage } from './stage.ts';

test.each([0, 35])('a monster is kept out of a solid that can move, turned by %i degrees', (yawDegrees) => {
  const traits = { solid: { sizeMetres: [3, 2, 2] } };
  const { game } = stage({ props: [{ kind: 'orb', id: 'block', at: [0, 5], yawDegrees, traits }] });
  const [block] = game.state.props.all;
  const monster = spawn(game, 'mushroom', 0.3, 5.2);
  const isWellInside = () => isInside(block, { ...monster, rules: { ...monster.rules, radiusMetres: 0.2 } });
  expect(isWellInside()).toBe(true);
  run(game, 12);
  for (let tick = 0; tick < 200; tick++, run(game, 1)) expect(isWellInside()).toBe(false);
});

test('a monster that chases the hero gets round one', () => {
  const { game } = stage({ props: [{ kind: 'orb', id: 'orb', at: [0, 5] }] });
  const monster = spawnAngry(game, 'mushroom', 0.1, 9);
  run(game, 360);
  expect(monster.position.z).toBeLessThan(4);
});
