import { progressSchema } from '../../src/sim/progress.ts';
import { Hands } from '../../tools/autopilot/hands.ts';
import { currentRoom } from '../../tools/autopilot/shrines/index.ts';
import { startGame } from './game.ts';

/** A level 5 hero in a shrine. `room` puts her at that room's checkpoint, with the rooms before it solved. */
export async function enterShrine(element, { room = '', progress = undefined, recruited = [] } = {}) {
  const level = `${element}-shrine`;
  const fresh = {
    items: { experience: 480 },
    party: { recruited },
    shrines: { checkpoints: room ? { [level]: `${room}-beacon` } : {} },
  };
  const game = await startGame({ level, progress: progressSchema.parse(progress ?? fresh) });
  return new Hands(game);
}

/** Plays some of the steps of the room that she is in, or all. */
export function play(hands, from = 0, to = undefined) {
  for (const step of currentRoom(hands.game).steps.slice(from, to)) step(hands);
}

export function fell(game, actors) {
  for (const { id } of [...actors]) game.run({ type: 'hit', id, damage: 1e9 });
}

export function killParty(hands) {
  const { game } = hands;
  fell(game, game.state.characters);
  hands.until('the party to wake', () => game.state.characters.every(({ health }) => health.life === 'alive'));
}
