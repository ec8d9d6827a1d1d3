import { createCharacterView } from './actors/character/character-view.ts';
import { createCrowd } from './actors/crowd/index.ts';
import { createVillagersView } from './actors/villagers/index.ts';
import { createDescentView } from './descent/index.ts';
import { createEffectsView } from './effects/index.ts';
import { createGuideView } from './guide/index.ts';
import { createOverhead } from './overhead/index.ts';
import type { View, ViewContext } from './view.ts';
import { createWorldView } from './world/world-view.ts';

/** All that is drawn, in the order of updating. */
export const VIEWS: Record<string, (context: ViewContext) => View | Promise<View>> = {
  world: createWorldView,
  fighters: createCharacterView,
  villagers: createVillagersView,
  crowd: createCrowd,
  board: createDescentView,
  guide: createGuideView,
  effects: createEffectsView,
  overhead: createOverhead,
};
