import { Color } from 'three';
import type { Element } from '../../content/elements.ts';
import { ELEMENT_LETTERING, lettering } from './inks.ts';
import type { Ink } from './quads.ts';

/** How one kind of number or word appears. */
export interface PopupLook {
  sizePoints: number;
  lifeSeconds: number;
  /** How far it drifts up; below 0 it sinks. */
  risePoints: number;
  /** How many times its size it starts at. */
  punch: number;
  /** Where there is no room, a popup replaces one of no higher rank. */
  rank: number;
  /** How many show at once: a newcomer replaces the oldest. */
  most: number;
  sparkles: boolean;
}

export const LOOKS = {
  /** A reaction's own damage, such as a burn's. */
  tick: { sizePoints: 15, lifeSeconds: 0.65, risePoints: 18, punch: 1.3, rank: 0, most: 2, sparkles: false },
  /** What a companion deals or takes. */
  aside: { sizePoints: 14, lifeSeconds: 0.65, risePoints: 16, punch: 1.3, rank: 0, most: 2, sparkles: false },
  /** The name of a companion's reaction. */
  asideReaction: { sizePoints: 14, lifeSeconds: 0.8, risePoints: 16, punch: 1.3, rank: 0, most: 1, sparkles: false },
  blow: { sizePoints: 23, lifeSeconds: 0.8, risePoints: 22, punch: 1.8, rank: 1, most: 4, sparkles: false },
  healing: { sizePoints: 18, lifeSeconds: 1, risePoints: 30, punch: 1.2, rank: 1, most: 4, sparkles: true },
  critical: { sizePoints: 34, lifeSeconds: 1, risePoints: 22, punch: 2.1, rank: 2, most: 2, sparkles: true },
  blocked: { sizePoints: 16, lifeSeconds: 0.7, risePoints: 16, punch: 1.4, rank: 2, most: 2, sparkles: false },
  wound: { sizePoints: 20, lifeSeconds: 0.9, risePoints: -20, punch: 1.6, rank: 3, most: 3, sparkles: false },
  reaction: { sizePoints: 19, lifeSeconds: 1.1, risePoints: 22, punch: 1.5, rank: 3, most: 3, sparkles: false },
  /** A change in a monster. */
  turn: { sizePoints: 18, lifeSeconds: 1.1, risePoints: 16, punch: 1.6, rank: 3, most: 1, sparkles: false },
  feat: { sizePoints: 25, lifeSeconds: 1.1, risePoints: 20, punch: 1.9, rank: 4, most: 1, sparkles: true },
} satisfies Record<string, PopupLook>;

export const INKS = {
  physical: lettering('#ffffff', { gloss: 0 }),
  physicalCritical: lettering('#ffd23e', { gloss: 0.85 }),
  /** Dark on light, where every other number is light on dark. */
  wound: lettering('#e5172f', { edge: new Color('#fff1ea'), gloss: 0, slant: 0 }),
  blocked: lettering('#b9c8dc'),
  healed: lettering('#8cff9a', { edge: new Color('#0a4a2c'), slant: 0 }),
  exposed: lettering('#ffb01e'),
  enraged: lettering('#ff4a7a'),
  parried: lettering('#ffc83e', { gloss: 0.85 }),
  perfectBlink: lettering('#58e0ff', { gloss: 0.85 }),
} satisfies Record<string, Ink>;

export function damageInk(element: Element | null, critical: boolean): Ink {
  if (element) return ELEMENT_LETTERING[element];
  return critical ? INKS.physicalCritical : INKS.physical;
}
