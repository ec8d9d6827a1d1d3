import type { Vector3 } from 'three';
import { SUN_ELEVATION_DEGREES } from '../../content/interior.ts';
import { radians, smoothstep } from '../../core/maths.ts';
import { HOURS_A_DAY } from '../../sim/world/weather.ts';

/** Each body is highest at `peakHours`, and above the horizon for `halfHours` either side. */
const SUN = { peakHours: 12, halfHours: 6.7, peak: radians(47), turnAnHour: radians(-15) };
/** The moon keeps low, where the game's camera can see it, and crosses the other half of the sky. */
const MOON = { peakHours: 24, halfHours: 7.5, peak: radians(13), turnAnHour: radians(8) };
/** The hour at which the sun stands on the level's `sunYawDegrees`. */
const BEARING_HOURS = 9;
/** Light never comes from lower than this, or flat ground would go dark and shadows would have no end. */
const LOWEST_SUNLIGHT = radians(14);
const INDOOR_MOON = radians(27);
const MOONLIGHT = radians(33);
/** Hours from noon between which the light swings from sun to moon. The palette has no contrast halfway. */
const SWING_HOURS = { from: 6.85, to: 7.35 };

/** Where the sun and the moon are seen, and the direction that light comes from. */
export interface Bearings {
  sun: Vector3;
  moon: Vector3;
  light: Vector3;
}

function aim(out: Vector3, elevation: number, yaw: number): void {
  const level = Math.cos(elevation);
  out.x = Math.sin(yaw) * level;
  out.y = Math.sin(elevation);
  out.z = Math.cos(yaw) * level;
}

/** The moon, where an interior's sky has one, hangs across from the sun. */
export function placeIndoorLights(out: Bearings, sunYawDegrees: number): void {
  aim(out.light, radians(SUN_ELEVATION_DEGREES), radians(sunYawDegrees));
  aim(out.moon, INDOOR_MOON, radians(sunYawDegrees + 150));
  out.sun.copy(out.light);
}

export function placeLights(out: Bearings, hours: number, sunYawDegrees: number): void {
  const noonYaw = radians(sunYawDegrees) + (SUN.peakHours - BEARING_HOURS) * SUN.turnAnHour;
  const fromNoon = hours - SUN.peakHours;
  const fromMidnight = fromNoon > 0 ? hours - MOON.peakHours : hours + HOURS_A_DAY - MOON.peakHours;
  const sunYaw = noonYaw + fromNoon * SUN.turnAnHour;
  const moonYaw = noonYaw + (fromNoon > 0 ? -Math.PI : Math.PI) + fromMidnight * MOON.turnAnHour;
  const sunElevation = SUN.peak * Math.cos(((fromNoon / SUN.halfHours) * Math.PI) / 2);
  aim(out.sun, sunElevation, sunYaw);
  aim(out.moon, MOON.peak * Math.cos(((fromMidnight / MOON.halfHours) * Math.PI) / 2), moonYaw);
  const moonShare = smoothstep(SWING_HOURS.from, SWING_HOURS.to, Math.abs(fromNoon));
  const sunlight = Math.max(sunElevation, LOWEST_SUNLIGHT);
  aim(out.light, sunlight + (MOONLIGHT - sunlight) * moonShare, sunYaw + (moonYaw - sunYaw) * moonShare);
}
