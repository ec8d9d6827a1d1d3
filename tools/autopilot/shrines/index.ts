import type { Element } from '../../../src/content/elements.ts';
import { isPartyFallen } from '../../../src/sim/party/members.ts';
import type { Hands } from '../hands.ts';
import type { Playable } from '../player.ts';
import { Stuck } from '../stuck.ts';
import { FIRE } from './fire.ts';
import { GRASS } from './grass.ts';
import { LIGHTNING } from './lightning.ts';
import { type Room, type Solution, unless } from './solution.ts';
import { WATER } from './water.ts';
import { WIND } from './wind.ts';

export const SOLUTIONS: Record<Element, Solution> = {
  water: WATER,
  fire: FIRE,
  grass: GRASS,
  lightning: LIGHTNING,
  wind: WIND,
};

const MOST_SETBACKS = 8;

const TRIAL: Room = {
  id: 'trial',
  steps: [
    unless('trial-solved', (h) => h.walk(h.by('trial-seal', 0, -7))),
    (h) => {
      h.fight(() => h.isOn('trial-solved') || isPartyFallen(h.game.state));
      if (!h.isOn('trial-solved')) throw new Stuck('The party has fallen', h.game);
    },
    (h) => h.route(h.by('trial-door', 0, -3)),
  ],
};

const SANCTUM: Room = {
  id: 'sanctum',
  steps: [unless('altar', (h) => h.use('altar'))],
};

/** The rooms of the shrine that a game is in. Each but the last ends with a walk to the next one's checkpoint. */
export function roomsOf({ level }: Playable): Room[] {
  if (!level.shrine) throw new Error(`The level "${level.name}" is no shrine`);
  const { element, checkpoints } = level.shrine;
  const rooms = [...SOLUTIONS[element].puzzles, TRIAL].map(({ id, steps }, index): Room => {
    const beacon = checkpoints[index];
    return { id, steps: [...steps, (h) => h.walk(h.by(beacon, 0, -8.5), beacon)] };
  });
  return [...rooms, SANCTUM];
}

/** The room whose checkpoint is the furthest reached. */
export function currentRoom(game: Playable): Room {
  return roomsOf(game)[game.state.shrines.checkpoint + 1];
}

/** Waits to be on her feet, and takes the menu's way back to the checkpoint. */
export function startOver(hands: Hands): void {
  hands.until('the party to wake', () => hands.hero.health.life === 'alive');
  hands.game.run({ type: 'toCheckpoint' });
  hands.wait(1);
}

/** Takes a shrine's sigil, from however it stands. Returns how often a room had to be begun again. */
export function solveShrine(hands: Hands): number {
  const { game } = hands;
  let setbacks = 0;
  if (game.state.tick > 0) startOver(hands);
  while (!game.state.progress.shrines.cleared.includes(game.level.name)) {
    try {
      for (const step of currentRoom(game).steps) step(hands);
    } catch (error) {
      if (!(error instanceof Stuck) || ++setbacks > MOST_SETBACKS) throw error;
      hands.shrugOff(error);
      startOver(hands);
    }
  }
  return setbacks;
}

/** From the altar, uses the gate beside it. Whoever runs the game then travels, on `gateUsed`. */
export function leaveShrine(hands: Hands): void {
  hands.walk(hands.by('altar', 3, -2));
  hands.use(hands.by('way-out'));
}
