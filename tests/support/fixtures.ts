import { Button } from '../../src/sim/intent.ts';
import { press, run } from './game.ts';

export const fixtureOf = (game, kind) => game.state.fixtures.find(({ rules }) => rules.kind === kind);

/** Stands the hero by the first fixture of a kind and presses the interact button. */
export function use(game, kind) {
  const fixture = fixtureOf(game, kind);
  game.run({ type: 'teleport', x: fixture.position.x, z: fixture.position.z - 2 });
  run(game, 2);
  press(game, Button.interact);
  return fixture;
}
