import { Button } from '../../src/sim/intent.ts';
import { heroOf } from '../../src/sim/state.ts';
import { press, run } from './game.ts';

/** One tick of steering at the trail's next point, as a player would, and round any monster in the way. */
export function stepAlongTrail(game, pressed = 0) {
  const { position } = heroOf(game.state);
  const { points, goal } = game.state.guide;
  const away = ({ x, z }) => Math.hypot(x - position.x, z - position.z);
  const next =
    points.slice(1).find((point) => away(point) > 0.4) ?? (game.state.guide.reach === 'walk' ? goal : points.at(-1));
  const viewYaw = Math.atan2(next.x - position.x, next.z - position.z);
  const isInTheWay = ({ position: { x, z }, rules }) =>
    away({ x, z }) < rules.radiusMetres + 0.6 && Math.cos(Math.atan2(x - position.x, z - position.z) - viewYaw) > 0.8;
  const yaw = viewYaw + (game.state.monsters.some(isInTheWay) ? 1 : 0);
  run(game, 1, { moveX: Math.sin(yaw), moveZ: Math.cos(yaw), viewYaw, pressed });
}

/** Walks until she has arrived or the trail has ended. She jumps if a bump holds her up, and may take twice the time of a jog. */
export function followTrail(game) {
  const limit = game.state.tick + 600 + (game.state.guide.metres / 2.5) * 60;
  let best = { metres: Infinity, tick: game.state.tick };
  while (game.state.guide && game.state.guide.reach !== 'ended') {
    if (game.state.tick > limit) {
      const { x, y, z } = heroOf(game.state).position;
      throw new Error(`Stuck at ${[x, y, z].map((value) => value.toFixed(1))}, ${game.state.guide.metres} m short`);
    }
    const { tick, guide } = game.state;
    const isHeldUp = tick - best.tick > 90 && heroOf(game.state).grounded;
    if (isHeldUp || guide.metres < best.metres - 0.5) best = { metres: guide.metres, tick };
    stepAlongTrail(game, isHeldUp ? Button.jump : 0);
  }
}

export const fixtureOf = (game, kind) => game.state.fixtures.find(({ rules }) => rules.kind === kind);

/** Stands the hero by the first fixture of a kind and presses the interact button. */
export function use(game, kind) {
  const fixture = fixtureOf(game, kind);
  game.run({ type: 'teleport', x: fixture.position.x, z: fixture.position.z - 2 });
  run(game, 2);
  press(game, Button.interact);
  return fixture;
}
