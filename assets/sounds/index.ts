import type { SoundBank } from '../../src/content/sounds.ts';
import { BEDS } from './beds.ts';
import { BLOWS, WARDS } from './effects/blows.ts';
import { BOSSES } from './effects/bosses.ts';
import { CREATURES } from './effects/creatures.ts';
import { DESCENT } from './effects/descent.ts';
import { ELEMENTAL } from './effects/elements.ts';
import { FINDS } from './effects/finds.ts';
import { INTERFACE } from './effects/interface.ts';
import { ITEMS } from './effects/items.ts';
import { MISSILES } from './effects/missiles.ts';
import { MOVEMENT, STEPS } from './effects/movement.ts';
import { PROPS } from './effects/props.ts';
import { QUESTS } from './effects/quests.ts';
import { REACTIONS } from './effects/reactions.ts';
import { SHRINES } from './effects/shrines.ts';
import { TRADES } from './effects/trades.ts';
import { VILLAGE } from './effects/village.ts';
import { WEAPONS } from './effects/weapons.ts';
import { CALLS } from './effects/wildlife.ts';
import { INSTRUMENTS } from './instruments.ts';
import { DUNGEON_THEMES } from './music/dungeons.ts';
import { battle, golem, wyrm } from './music/fights.ts';
import { lake, meadow, village } from './music/lowlands.ts';
import { atNight } from './music/parts.ts';
import { STINGERS } from './music/stingers.ts';
import { desert, forest, peaks } from './music/wilds.ts';

export const BANK = {
  effects: {
    ...STEPS,
    ...MOVEMENT,
    ...WEAPONS,
    ...BLOWS,
    ...WARDS,
    ...ELEMENTAL,
    ...REACTIONS,
    ...MISSILES,
    ...CREATURES,
    ...BOSSES,
    ...PROPS,
    ...FINDS,
    ...INTERFACE,
    ...ITEMS,
    ...TRADES,
    ...VILLAGE,
    ...QUESTS,
    ...SHRINES,
    ...DESCENT,
    ...CALLS,
  },
  beds: BEDS,
  instruments: INSTRUMENTS,
  themes: {
    meadow: meadow(),
    village: village(),
    lake: lake(),
    forest: forest(),
    desert: desert(),
    peaks: peaks(),
    meadowNight: atNight(meadow()),
    villageNight: atNight(village()),
    lakeNight: atNight(lake()),
    forestNight: atNight(forest()),
    desertNight: atNight(desert()),
    peaksNight: atNight(peaks()),
    ...DUNGEON_THEMES,
    battle: battle(),
    golem: golem(),
    wyrm1: wyrm(0),
    wyrm2: wyrm(1),
    wyrm3: wyrm(2),
  },
  stingers: STINGERS,
} satisfies SoundBank;

export type EffectName = keyof typeof BANK.effects;
export type BedName = keyof typeof BANK.beds;
export type ThemeName = keyof typeof BANK.themes;
export type StingerName = keyof typeof BANK.stingers;
