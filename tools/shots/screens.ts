import type { Director } from './director.ts';
import { backToIsland, ISLAND_VISIT, joinParty, type Scene, scene } from './scene.ts';

/** Long enough for the toasts of her new things to go. */
const SETTLE_TICKS = 900;
const WORN = ['ember-cleaver', 'dancer-hood', 'dancer-cloak', 'iron-greaves', 'prism-pendant'];
const SPARE =
  'knight-longsword tide-sabre thorn-rapier storm-fang chain-mail bulwark-helm sage-robe wolf-totem leech-ring';
const STOCK =
  'potion strong-potion stamina-tonic apple honey-bread ember-curry rough-whetstone fine-whetstone copper iron sunstone ' +
  'stormglass slime-gel spore-cap velvet-cap cactus-needle fire-mote fire-crystal water-crystal windbell glowcap';
const CARRIED = Object.fromEntries([
  ...SPARE.split(' ').map((item) => [item, 1]),
  ...STOCK.split(' ').map((item, index) => [item, 3 + ((index * 7) % 12)]),
]);

/** Gives her what she might own half-way through the game, once. */
async function outfit(director: Director): Promise<void> {
  await director.page.evaluate(
    async ({ worn, carried }) => {
      const { game } = window;
      if (game.state().coins > 1000) return;
      await game.grant({ coins: 2480, experience: 3200, items: carried });
      for (const item of worn) {
        await game.give(item, 1);
        await game.equip(item);
      }
    },
    { worn: WORN, carried: CARRIED },
  );
}

function screen(name: 'bag' | 'character' | 'smithy'): Scene {
  return {
    ...ISLAND_VISIT,
    async play(director) {
      await backToIsland(director);
      await outfit(director);
      await joinParty(director);
      await director.teleport(8.5, 273);
      await director.step(SETTLE_TICKS);
      await director.page.evaluate((name) => window.game.open(name), name);
      await director.page.waitForSelector('.screen');
    },
  };
}

export const SCREEN_SCENES: Record<string, Scene> = {
  villagers: scene({ at: [-1, 276], degrees: 176, hours: 10.5, withParty: true, pitchDegrees: 7 }),
  bag: screen('bag'),
  character: screen('character'),
  smithy: screen('smithy'),
  // The talk is left open, so it comes last.
  dialogue: scene({ at: [0.6, 257.6], degrees: 134, hours: 10.5, withParty: true }, async (director) => {
    await director.step(20);
    await director.tap('KeyF', 1);
    await director.show('.dialogue');
    await director.step(240);
  }),
};

export const TITLE_SCREEN: Scene = {
  options: 'quality=high',
  device: 'desktop',
  awaits: 'text=New game',
  play: ({ page }) => page.waitForLoadState('networkidle'),
};
