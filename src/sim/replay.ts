import { problemsOf } from '../content/problems.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Game } from './game.ts';
import { createIntent } from './intent.ts';
import { type Recording, readIntent } from './recording.ts';

/** Plays a recording on a game made from its level, seed and progress. It throws at the first hash that differs. */
export function replay(game: Game, { intents, commands, hashes, finalHash }: Recording): void {
  const intent = createIntent();
  let next = 0;
  const runCommands = (): void => {
    for (; commands[next]?.tick === game.state.tick; next++) {
      try {
        game.run(commands[next].command);
      } catch (error) {
        throw new Error(`commands[${next}], at tick ${game.state.tick}, was refused: ${problemsOf(error)}`);
      }
    }
  };
  const expectHash = (recorded: string): void => {
    const hash = game.hash();
    if (hash !== recorded)
      throw new Error(`The hash differs at tick ${game.state.tick}: it is ${hash}, but ${recorded} was recorded`);
  };

  for (const run of intents) {
    for (let i = 0; i < run[0]; i++) {
      runCommands();
      if (game.state.paused)
        throw new Error(`The replay differs at tick ${game.state.tick}: the game is paused, but the recording goes on`);
      game.step(readIntent(run, 0, intent));
      if (game.state.tick % TICKS_PER_SECOND === 0) expectHash(hashes[game.state.tick / TICKS_PER_SECOND - 1]);
    }
  }
  runCommands();
  expectHash(finalHash);
}
