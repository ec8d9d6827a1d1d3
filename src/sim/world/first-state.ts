import type { Content, LoadedLevel } from '../../content/content.ts';
import { regionAt } from '../../content/regions.ts';
import { createRandom } from '../../core/random.ts';
import { createBossesState } from '../bosses/state.ts';
import { createDescentState } from '../descent/state.ts';
import { createElementalField } from '../elements/state.ts';
import { createItemsState } from '../items/state.ts';
import { createPartyState } from '../party/state.ts';
import type { Progress } from '../progress.ts';
import { createPropsState } from '../props/state.ts';
import { createQuestsState } from '../quests/state.ts';
import { createShrinesState } from '../shrines/state.ts';
import type { WorldState } from '../state.ts';
import { createTradesState } from '../trades/state.ts';
import { createVillageState } from '../village/state.ts';
import { createFixtures } from './fixtures.ts';
import { createPlatform } from './platforms.ts';
import { weatherOn } from './weather.ts';

/** A level as a visit finds it, before any system has put anyone in it. */
export function createState(content: Content, level: LoadedLevel, seed: number, progress: Progress): WorldState {
  return {
    tick: 0,
    level: level.name,
    paused: false,
    progress,
    weather: weatherOn(level, progress.weather),
    nextId: 1,
    random: {
      combat: createRandom(seed, 'combat'),
      monsters: createRandom(seed, 'monsters'),
      elements: createRandom(seed, 'elements'),
      party: createRandom(seed, 'party'),
      props: createRandom(seed, 'props'),
      items: createRandom(seed + progress.playedTicks, 'items'),
      trades: createRandom(seed + progress.playedTicks, 'trades'),
      village: createRandom(seed + progress.playedTicks, 'village'),
      weather: createRandom(seed + progress.weather.spellTicksLeft, 'weather'),
    },
    heroId: 0,
    characters: [],
    monsters: [],
    projectiles: [],
    zones: [],
    elements: createElementalField(),
    party: createPartyState(),
    bosses: createBossesState(),
    props: createPropsState(content, level, progress),
    items: createItemsState(),
    trades: createTradesState(),
    village: createVillageState(),
    quests: createQuestsState(),
    shrines: createShrinesState(level, progress),
    descent: createDescentState(content, level, progress),
    camps: level.camps.map((rules) => ({ rules, phase: 'dormant', awayTicks: 0 })),
    fixtures: createFixtures(level, progress),
    platforms: level.platforms.map(createPlatform),
    regionId: regionAt(level.landscape, ...level.start.at)?.id ?? null,
    guide: null,
    quarry: null,
    promptIndex: -1,
    readingIndex: -1,
    activity: null,
    curtain: 'open',
    curtainReadyTick: 0,
  };
}
