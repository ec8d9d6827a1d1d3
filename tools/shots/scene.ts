import type { WeatherKind } from '../../src/sim/world/weather.ts';
import type { Director } from './director.ts';

export interface Scene {
  /** Address options, besides a fixed seed and the stopped clock. */
  options: string;
  device: 'wide' | 'desktop' | 'phone';
  /** The picture behind the title: it has no HUD, and goes to `assets/pictures/`. */
  isTitleArt?: boolean;
  /** A selector to wait for, in a page that starts no game. */
  awaits?: string;
  play(director: Director): Promise<void>;
}

/** Where a picture is taken from, towards which yaw, and when. */
export interface Setting {
  at: [x: number, z: number];
  degrees: number;
  level?: string;
  hours?: number;
  weather?: WeatherKind;
  /** How far the view looks down. */
  pitchDegrees?: number;
  withParty?: boolean;
}

/** Long enough for the level's title and the first hints to go. */
const SETTLE_TICKS = 1500;
/** Long enough for a region's title to go, and the camera to come to rest. */
const ARRIVAL_TICKS = 600;
/** Long enough for her to be in her stride. */
const STRIDE_TICKS = 26;

function visitTo(level: string): Pick<Scene, 'options' | 'device'> {
  return { options: `level=${level}&quality=high&debug=console`, device: 'desktop' };
}

export const ISLAND_VISIT = visitTo('island');

/** Leaves the screen or the dungeon that the last picture was of. */
export async function backToIsland({ page }: Director): Promise<void> {
  await page.evaluate(async () => {
    const { game } = window;
    await game.open(null);
    if (game.state().level !== 'island') await game.travel('island');
  });
}

export async function joinParty({ page }: Director): Promise<void> {
  // One who joined for an earlier picture is refused.
  await page.evaluate(() => Promise.allSettled([window.game.recruit('ranger'), window.game.recruit('mage')]));
}

export async function arrive(director: Director, setting: Setting): Promise<void> {
  const { at, degrees, hours = 9.5, weather = 'clear', pitchDegrees = 8, withParty = false } = setting;
  if (!setting.level) await backToIsland(director);
  await director.page.evaluate(() => window.game.invulnerable(true));
  if (withParty) await joinParty(director);
  await director.page.evaluate(
    (ticks) => window.game.step(Math.max(ticks - window.game.state().tick, 1)),
    SETTLE_TICKS,
  );
  await director.teleport(...at);
  await director.page.evaluate((kind) => window.game.weather(kind), weather);
  await director.step(ARRIVAL_TICKS);
  await director.page.evaluate((hours) => window.game.time(hours), hours);
  await director.stride(degrees, STRIDE_TICKS / 2);
  await director.tilt(pitchDegrees);
  await director.hold('KeyW', STRIDE_TICKS);
}

export function scene(setting: Setting, act?: Scene['play']): Scene {
  return {
    ...visitTo(setting.level ?? 'island'),
    async play(director) {
      await arrive(director, setting);
      await act?.(director);
    },
  };
}

/** Runs on until something happens. */
export async function advance(director: Director, event: string): Promise<void> {
  await director.page.keyboard.down('KeyW');
  await director.until(event);
  await director.page.keyboard.up('KeyW');
}
