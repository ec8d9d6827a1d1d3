import { Button } from '../../src/sim/intent.ts';
import { press, run, runUntil } from './game.ts';

export const clipsOf = (events) => events.map(({ move }) => move.clip);

export function mash(game, ticks) {
  for (let i = 0; i < ticks; i += 6) {
    press(game, Button.attack);
    run(game, 5);
  }
}

export function cast(game, element) {
  run(game, 1, { element });
  press(game, Button.skill);
  run(game, 70);
}

/** Steps until a monster's blow is `ticks` from landing. */
export function awaitBlow(game, monster, ticks, wish = {}) {
  const { action } = monster;
  runUntil(
    game,
    () => action.move?.strike && action.stage === 'windUp' && action.move.windUpTicks - action.frame <= ticks,
    wish,
  );
}
