import { RARITIES, type Rarity } from '../../content/items/item.ts';
import type { Cues } from './cue.ts';

/** Each rarity is picked up a little higher than the last. */
const PITCHES = [1, 1.122, 1.26, 1.498, 1.682];
const isPrized = (rarity: Rarity): boolean => RARITIES.indexOf(rarity) >= RARITIES.indexOf('rare');

export const ITEMS_CUES = {
  dropped: ({ rarity, position }, { speaker }) => speaker.play(isPrized(rarity) ? 'rareDrop' : 'dropLands', position),
  pickedUp: ({ item, rarity }, { speaker }) =>
    speaker.play(item === null ? 'pocketCoins' : 'pickUp', null, 1, PITCHES[RARITIES.indexOf(rarity)]),
  itemGained: null,
  coinsGained: null,
  experienceGained: null,
  levelledUp: (_, { speaker }) => speaker.play('levelUp'),
  itemUsed: ({ item }, { game, speaker }) =>
    speaker.play(game.content.items.list.get(item)?.tags[0] === 'potion' ? 'drink' : 'eat'),
  itemRefused: (_, { speaker }) => speaker.play('off'),
  equipped: ({ slot }, { speaker }) => speaker.play(slot === 'weapon' ? 'takeBlade' : 'buckle'),
  unequipped: (_, { speaker }) => speaker.play('buckle', null, 1, 0.8),
  perkFired: 'perk',
} satisfies Cues;
