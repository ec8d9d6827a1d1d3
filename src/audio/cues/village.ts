import type { Cues } from './cue.ts';

export const VILLAGE_CUES = {
  spokenTo: null,
  greeted: ({ kind, position }, { game, speaker }) =>
    speaker.play('hail', position, 1, game.content.village.villagers.get(kind)?.voice),
  villagerWorked: ({ kind, position }, { game, speaker }) =>
    speaker.play(`${game.content.village.villagers.get(kind)?.work.sound ?? 'anvil'}Work`, position),
} satisfies Cues;
