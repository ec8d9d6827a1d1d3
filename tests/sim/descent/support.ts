import { heroOf } from '../../../src/sim/state.ts';
import { run, startGame } from '../../support/game.ts';

export const game = await startGame({ level: 'descent' });
export const hero = () => heroOf(game.state);
export const descent = () => game.state.descent;
export const saved = () => game.state.progress.descent;

/** Enters the Descent with a run, or with `null` its threshold. */
export function enter(theRun, { descent = {}, ...progress } = {}) {
  const whole = { playedTicks: 1, ...progress, descent: { ...descent, run: theRun && { seed: 1, ...theRun } } };
  game.restore({ level: 'descent', seed: 1, progress: whole });
}

/** As the app answers `gateUsed`. */
export function goOn() {
  game.run({ type: 'travel', level: 'descent', byGate: true });
}

export const living = () => game.state.monsters.filter(({ health }) => health.life === 'alive');

export function slay(monsters) {
  for (const { id } of monsters) game.run({ type: 'hit', id, damage: 1e9 });
  run(game, 1);
}

export function slayAll() {
  while (living().length > 0) slay(living());
}

export function standAt({ x, z }, yaw = undefined) {
  game.run({ type: 'teleport', x, z, yaw });
  run(game, 1);
}
