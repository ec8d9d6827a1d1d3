import { Button } from '../../src/sim/intent.ts';
import { heroOf } from '../../src/sim/state.ts';
import { Hands } from '../../tools/autopilot/hands.ts';
import { press, run } from './game.ts';

/** The autopilot's hands, for tries that may fail: a walk says whether it got there, and `arrive` teleports. */
export function playing(game, prefix = '') {
  const hero = heroOf(game.state);
  const moves = new Hands(game);
  const prop = (id) => game.state.props.all.find(({ rules }) => rules.id === `${prefix}${id}`);
  const away = (goal) => moves.metresTo(goal);
  /** A point beside a prop or a place. */
  const by = (thing, dx = 0, dz = 0) => {
    const { x, z } = typeof thing === 'object' ? thing : prop(thing).position;
    return { x: x + dx, z: z + dz };
  };
  const steer = (goal, isDone, wish = {}, limit = 900) => {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > limit) return false;
      run(game, 1, { ...moves.towards(goal, away(goal) < 0.5 ? 0.3 : 1), ...wish });
    }
    return true;
  };
  const hands = {
    game,
    hero,
    prop,
    by,
    away,
    steer,
    wait: (ticks) => moves.wait(ticks),
    arrive({ x, z }) {
      game.run({ type: 'teleport', x, z });
      run(game, 20);
    },
    walk: (...goals) => goals.every((goal) => steer(goal, () => away(goal) < 0.3, {}, 420)),
    choose: (element) => moves.choose(element),
    cast: (element, goal) => moves.cast(element, goal),
    /** Jumps, and opens the glider at the top if the air lets her. */
    takeOff() {
      press(game, Button.jump);
      run(game, 16);
      press(game, Button.jump);
    },
  };
  return hands;
}

/** A blow of an element covers a ball, as any skill's does. */
export function touch(game, element, { x, y = 0, z }, radiusMetres = 0.5, gauge = 2) {
  const sourceId = game.state.heroId;
  const position = { x, y, z };
  game.world.touches.emit({ type: 'touched', element, gauge, position, radiusMetres, direction: 0, sourceId });
  run(game, 1);
}
