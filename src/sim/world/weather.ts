import { z } from 'zod';
import { isInArea } from '../../content/area.ts';
import type { LoadedLevel } from '../../content/content.ts';
import { ticks } from '../../content/fields.ts';
import type { Biome } from '../../content/landscape.ts';
import { biomeAt } from '../../content/regions.ts';
import { approach, radians, turnTowards } from '../../core/maths.ts';
import { nextRandom, type Random, randomBetween } from '../../core/random.ts';
import { TICK_SECONDS, toTicks } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';

export const HOURS_A_DAY = 24;
export const WEATHER_KINDS = ['clear', 'rain'] as const;
export type WeatherKind = (typeof WEATHER_KINDS)[number];

const MORNING_HOURS = 9;
const DAY = { fromHours: 5, toHours: 19.5, ticks: toTicks(15 * 60) };
const NIGHT_TICKS = toTicks(5 * 60);
const DAY_HOURS_A_TICK = (DAY.toHours - DAY.fromHours) / DAY.ticks;
const NIGHT_HOURS_A_TICK = (HOURS_A_DAY - DAY.toHours + DAY.fromHours) / NIGHT_TICKS;

/** A spell of weather over the whole level. An `unsettled` one rains only on highland. */
const SPELLS = {
  fair: { seconds: [240, 420], cloud: 0, wind: [0.7, 1.2] },
  unsettled: { seconds: [120, 200], cloud: 0.4, wind: [1.2, 1.6] },
  wet: { seconds: [100, 170], cloud: 1, wind: [1.6, 2.1] },
} as const;
type Spell = keyof typeof SPELLS;
const FIRST_SPELL_TICKS = toTicks(8 * 60);
/** After a fair spell; the others are `unsettled`. */
const WET_CHANCE = 0.5;
const PREVAILING_WIND_YAW = radians(-76);
/** A gale at dusk. It stays dry, since rain would put water into every reaction. */
const STORM = { hours: 18.1, cloud: 0.88, windStrength: 2.6 };
const WIND_VEER = radians(50);
const DESERT_CLOUD = 0.45;
const PARCHED_METRES = 30;
/** Rain waits for the sky to close this far. */
const RAINING_CLOUD = 0.8;
/** Steps this small cannot be seen, so the region is not looked up on every tick. */
const DRIFT_TICKS = 4;
const PER_SECOND = { cloud: 1 / 22, rain: 1 / 7, soaking: 1 / 12, drying: 1 / 50, wind: 0.06, veer: radians(2) };

const share = z.number().min(0).max(1);
const windStrength = z.number().min(0).max(3);
const yaw = z.number().min(-Math.PI).max(Math.PI);

/** The clock and the weather where the hero is. The defaults are a clear morning. */
export const weatherSchema = z.strictObject({
  hours: z.number().min(0).lt(HOURS_A_DAY).default(MORNING_HOURS),
  spell: z.enum(['fair', 'unsettled', 'wet']).default('fair'),
  spellTicksLeft: ticks.default(FIRST_SPELL_TICKS),
  cloud: share.default(0),
  rain: share.default(0),
  /** How wet the ground is. */
  wetness: share.default(0),
  /** The way that the wind blows, and how hard: 1 is a breeze. Each moves towards the spell's goal. */
  windYaw: yaw.default(PREVAILING_WIND_YAW),
  windStrength: windStrength.default(1),
  goalWindYaw: yaw.default(PREVAILING_WIND_YAW),
  goalWindStrength: windStrength.default(1),
});
export type Weather = z.output<typeof weatherSchema>;

interface WeatherState {
  tick: number;
  weather: Weather;
  random: { weather: Random };
}

/** A changing level carries on the weather in progress. Any other has a sky of its own, which stays. */
export function weatherOn(level: LoadedLevel, carried: Weather): Weather {
  return level.climate === 'changing' ? carried : weatherSchema.parse(level.climate === 'stormy' ? STORM : {});
}

export function kindOf({ rain }: Weather): WeatherKind {
  return rain > 0 ? 'rain' : 'clear';
}

/** One tick of the clock and of the weather over `place`. */
export function updateWeather(state: WeatherState, level: LoadedLevel, place: Vec3): void {
  if (level.climate !== 'changing') return;
  const { weather } = state;
  const isDay = weather.hours >= DAY.fromHours && weather.hours < DAY.toHours;
  weather.hours = (weather.hours + (isDay ? DAY_HOURS_A_TICK : NIGHT_HOURS_A_TICK)) % HOURS_A_DAY;
  if (weather.spellTicksLeft > 0) weather.spellTicksLeft -= 1;
  else beginSpell(weather, nextSpell(weather.spell, state.random.weather), state.random.weather);
  if (state.tick % DRIFT_TICKS === 0) drift(weather, airOver(level, place), DRIFT_TICKS * TICK_SECONDS);
}

/** Begins a spell of that kind, already at its height. */
export function forceWeather(state: WeatherState, level: LoadedLevel, place: Vec3, kind: WeatherKind): void {
  const { weather } = state;
  beginSpell(weather, kind === 'rain' ? 'wet' : 'fair', state.random.weather);
  drift(weather, airOver(level, place), Number.POSITIVE_INFINITY);
}

/** Rain passes parched grass by, as it does the desert, so that it never blocks a puzzle that needs fire. */
function airOver({ dryGrass, landscape }: LoadedLevel, { x, z }: Vec3): Biome {
  for (let i = 0; i < dryGrass.length; i++)
    if (dryGrass[i].parched && isInArea(dryGrass[i], x, z, PARCHED_METRES)) return 'desert';
  return biomeAt(landscape, x, z);
}

function nextSpell(last: Spell, random: Random): Spell {
  if (last !== 'fair') return 'fair';
  return nextRandom(random) < WET_CHANCE ? 'wet' : 'unsettled';
}

function beginSpell(weather: Weather, spell: Spell, random: Random): void {
  const { seconds, wind } = SPELLS[spell];
  weather.spell = spell;
  weather.spellTicksLeft = toTicks(randomBetween(random, seconds[0], seconds[1]));
  weather.goalWindStrength = randomBetween(random, wind[0], wind[1]);
  weather.goalWindYaw = PREVAILING_WIND_YAW + randomBetween(random, -WIND_VEER, WIND_VEER);
}

function cloudOver(biome: Biome, spell: Spell): number {
  if (biome === 'highland' && spell !== 'fair') return 1;
  return SPELLS[spell].cloud * (biome === 'desert' ? DESERT_CLOUD : 1);
}

function drift(weather: Weather, biome: Biome, seconds: number): void {
  const cloud = cloudOver(biome, weather.spell);
  const raining = cloud === 1;
  if (!raining) weather.rain = approach(weather.rain, 0, PER_SECOND.rain * seconds);
  // The sky stays closed until the last drop has fallen.
  if (raining || weather.rain === 0) weather.cloud = approach(weather.cloud, cloud, PER_SECOND.cloud * seconds);
  if (raining && weather.cloud >= RAINING_CLOUD) weather.rain = approach(weather.rain, 1, PER_SECOND.rain * seconds);
  const soaking = weather.rain > weather.wetness ? PER_SECOND.soaking : PER_SECOND.drying;
  weather.wetness = approach(weather.wetness, weather.rain, soaking * seconds);
  weather.windStrength = approach(weather.windStrength, weather.goalWindStrength, PER_SECOND.wind * seconds);
  weather.windYaw = turnTowards(weather.windYaw, weather.goalWindYaw, PER_SECOND.veer * seconds);
}
