import type { WeatherKind } from '../../src/sim/world/weather.ts';
import type { Director } from './director.ts';

export interface Scene {
  /** Address options, besides a fixed seed and the stopped clock. */
  options: string;
  device: 'desktop' | 'phone';
  play(director: Director): Promise<void>;
}

/** Long enough for the level's title and the first hints to go. */
const SETTLE_TICKS = 1500;
/** Long enough for her to be in her stride. */
const STRIDE_TICKS = 26;

async function approachCamp(director: Director, x = 52, z = 111): Promise<void> {
  await director.step(SETTLE_TICKS);
  await director.page.evaluate(() => window.game.invulnerable(true));
  await director.teleport(x, z);
  await director.until('noticed');
}

async function fight(director: Director): Promise<void> {
  await approachCamp(director, 56, 106);
  await director.tap('KeyT', 10);
  await director.tap('KeyR', 70);
  await director.tap('KeyJ', 15);
}

/** The view from a place, towards a yaw in degrees, at an hour of the day. */
function view(x: number, z: number, degrees: number, hours = 9.5, weather: WeatherKind = 'clear'): Scene {
  return {
    options: 'level=island&quality=high&debug=console',
    device: 'desktop',
    async play(director) {
      await director.page.evaluate(() => window.game.invulnerable(true));
      await director.teleport(x, z);
      await director.page.evaluate((kind) => window.game.weather(kind), weather);
      await director.step(SETTLE_TICKS);
      await director.page.evaluate((hours) => window.game.time(hours), hours);
      await director.face(degrees);
      await director.hold('KeyW', STRIDE_TICKS);
    },
  };
}

/** The documentation's pictures, by file name. */
export const SCENES: Record<string, Scene> = {
  fight: { options: 'level=island&quality=high&debug=console', device: 'desktop', play: fight },
  meadow: view(0, 152, 180),
  village: view(0, 290, 180),
  lake: view(236, 296, 80, 14),
  forest: view(-288, 46, -122, 12),
  desert: view(262, 112, 120),
  peaks: view(-100, -274, 100),
  night: view(2, 94, 185, 23.2),
  rain: view(0, 290, 180, 17.8, 'rain'),
  phone: {
    options: 'level=island&quality=medium&debug=console',
    device: 'phone',
    async play(director) {
      await approachCamp(director);
      await director.tap('KeyE', 60);
      await director.tap('Digit4', 1);
      await director.tap('KeyE', 1);
      await director.until('reaction');
      await director.step(12);
      await director.page.touchscreen.tap(420, 60);
      await director.step(1);
    },
  },
  inspector: {
    options: 'level=island&quality=medium&debug',
    device: 'desktop',
    async play(director) {
      await approachCamp(director);
      await director.page.keyboard.down('Minus');
      await director.hold('ArrowDown', 20);
      await director.step(45);
    },
  },
};
