import { Color } from 'three';
import { ELEMENT_COLOURS } from '../../../content/elements.ts';

/** Rim, body and core in sRGB, and how much it glows. A glowing core is above the bloom's threshold. */
const INKS = {
  water: ['#1260d4', ELEMENT_COLOURS.water, '#eafcff', 0.35],
  fire: ['#d42414', '#ff8420', '#ffe98a', 0.8],
  grass: ['#17682e', ELEMENT_COLOURS.grass, '#f4ffb8', 0.5],
  lightning: ['#5c20d0', ELEMENT_COLOURS.lightning, '#fdf0ff', 1],
  wind: ['#0fa88e', ELEMENT_COLOURS.wind, '#f2fffa', 0.45],
  physical: ['#ff9a30', '#ffd478', '#fff8e4', 1],
  critical: ['#f03c1c', '#ffc030', '#fffbe0', 1],
  hurt: ['#a80f2c', '#ff4a4a', '#ffe4dc', 0.7],
  overload: ['#c0124e', '#ff5a6e', '#ffe6b0', 1],
  quicken: ['#0a8a5a', '#3cf09a', '#f0ffe0', 0.9],
  steel: ['#3c6cc8', '#a8d8ff', '#ffffff', 0.8],
  blink: ['#1aa8e8', '#58e8f0', '#ffffff', 0.8],
  gold: ['#b86a10', '#ffcc3c', '#fff8c8', 0.6],
  danger: ['#8c0820', '#ff2434', '#ffd8c0', 0.3],
  spores: ['#6a3498', '#a868d4', '#d8a8f0', 0],
  cloud: ['#a4bcec', '#e2ecfc', '#ffffff', 0],
  foam: ['#9fdcf2', '#e6f8ff', '#ffffff', 0],
  dust: ['#bfa47c', '#e6d6b0', '#f8f0d8', 0],
  smoke: ['#3a2c40', '#5e4a5a', '#8c6e6c', 0],
  bramble: ['#1c5a34', '#35a040', '#c8f050', 0],
  barb: ['#7a1c48', '#e83a80', '#ffd8e4', 0],
  earth: ['#6a4a30', '#d8a860', '#fff0c8', 0.2],
  stone: ['#544c5c', '#a8a094', '#d8d0c0', 0],
  timber: ['#5a3018', '#a8682f', '#d8a060', 0],
  soot: ['#2c2630', '#4c4448', '#77696a', 0],
  petal: ['#d8387c', '#ff9cc8', '#fff4f8', 0.4],
  mending: ['#0e9458', '#6cf08c', '#fbffe0', 0.7],
  thunder: ['#1c1438', '#40306c', '#7860b8', 0],
  needle: ['#b0401c', '#ffe49a', '#fffbe8', 0],
} as const satisfies Record<string, readonly [string, string, string, number]>;

export type Ink = keyof typeof INKS;

/** How many times brighter than white the core of a fully glowing ink is. */
const CORE_BRIGHTNESS = 2.2;

/** Numbers the names of a list, for a shader. */
export function numbered<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>;
}

export const INK_NUMBERS = numbered(Object.keys(INKS) as Ink[]);

/** The uniform `uInks`. */
export function inkTable(): Float32Array {
  const table = Object.values(INKS).flatMap(([rim, body, core, glow]) => [
    [...new Color(rim).toArray(), 0],
    [...new Color(body).toArray(), glow],
    [...new Color(core).multiplyScalar(1 + glow * (CORE_BRIGHTNESS - 1)).toArray(), 0],
  ]);
  return new Float32Array(table.flat());
}
