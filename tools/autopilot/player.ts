import { length2 } from '../../src/core/maths.ts';
import type { Command } from '../../src/sim/commands.ts';
import { descentCommandSchemas } from '../../src/sim/descent/commands.ts';
import type { Game } from '../../src/sim/game.ts';
import type { Intent } from '../../src/sim/intent.ts';
import { questsCommandSchemas } from '../../src/sim/quests/commands.ts';
import { shrinesCommandSchemas } from '../../src/sim/shrines/commands.ts';
import { tradesCommandSchemas } from '../../src/sim/trades/commands.ts';

/** What hands need of a game: a sight of it, and the two ways in. */
export type Playable = Pick<Game, 'content' | 'events' | 'level' | 'state' | 'site' | 'path' | 'step' | 'run'>;

/** What the screens ask for. The game itself refuses a sleeping waystone, a distant trade and the like. */
const PLAYER_COMMANDS: ReadonlySet<Command['type']> = new Set([
  ...(['pause', 'stopReading', 'swap', 'ping', 'find', 'clearPing', 'warp'] as const),
  ...(['equip', 'unequip', 'useItem', 'setQuickSlot', 'markSeen'] as const),
  ...[...tradesCommandSchemas, ...questsCommandSchemas, ...shrinesCommandSchemas, ...descentCommandSchemas].map(
    ({ shape }) => shape.type.value,
  ),
]);
/** Allows for rounding in a stick that is right over. */
const FULL_PUSH = 1.001;

/** A game as a player has it. It refuses the console's commands, and changes level only when a gate is used. */
export function asPlayer(game: Game): Playable {
  let beyondGate: string | null = null;
  game.events.on('gateUsed', ({ level }) => {
    beyondGate = level;
  });
  const passGate = (): void => {
    const level = beyondGate;
    beyondGate = null;
    if (level) game.run({ type: 'travel', level, byGate: true });
  };
  return {
    content: game.content,
    events: game.events,
    get level() {
      return game.level;
    },
    get state() {
      return game.state;
    },
    get site() {
      return game.site;
    },
    path: (from, to) => game.path(from, to),
    step(intent: Intent): void {
      if (!(length2(intent.moveX, intent.moveZ) <= FULL_PUSH)) throw new Error('A player cannot push a stick so far');
      game.step(intent);
      passGate();
    },
    run(command: Command): undefined {
      if (!PLAYER_COMMANDS.has(command.type)) throw new Error(`A player has no command "${command.type}"`);
      game.run(command);
      passGate();
    },
  };
}
