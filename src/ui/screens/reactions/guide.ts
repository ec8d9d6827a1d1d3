import type { Element } from '../../../content/elements.ts';
import { BARRIER_KEYS, type HarmRules, type ReactionRules } from '../../../content/reactions.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { masteryFactor, reactionDamage } from '../../../sim/elements/strength.ts';
import { figure, text } from '../../text.ts';

/** What a reaction begins with, besides an element: Bloom's core, or Quicken's aura. */
export type Ingredient = Element | 'core' | 'quicken';

/** Each reaction as what is there already, and the element that then strikes it. */
export const RECIPES = {
  vaporize: { first: ['fire'], second: 'water' },
  overloaded: { first: ['fire'], second: 'lightning' },
  'electro-charged': { first: ['water'], second: 'lightning' },
  burning: { first: ['grass'], second: 'fire' },
  bloom: { first: ['grass'], second: 'water' },
  hyperbloom: { first: ['core'], second: 'lightning' },
  burgeon: { first: ['core'], second: 'fire' },
  quicken: { first: ['grass'], second: 'lightning' },
  aggravate: { first: ['quicken'], second: 'lightning' },
  spread: { first: ['quicken'], second: 'grass' },
  swirl: { first: ['water', 'fire', 'lightning'], second: 'wind' },
} as const satisfies Record<string, { first: readonly Ingredient[]; second: Element }>;
export type GuideEntry = keyof typeof RECIPES;
export const GUIDE_ENTRIES = Object.keys(RECIPES) as GuideEntry[];

const MADE_OF: Partial<Record<Ingredient, [Element, Element]>> = {
  core: ['grass', 'water'],
  quicken: ['grass', 'lightning'],
};

/** The pairs of elements that meet on the way to a reaction. */
export function pairsOf(entry: GuideEntry): [Element, Element][] {
  const { first, second } = RECIPES[entry];
  return first.flatMap((ingredient): [Element, Element][] => {
    const pair = MADE_OF[ingredient];
    return pair ? [pair, [pair[0], second]] : [[ingredient as Element, second]];
  });
}

/** The element of the shaman's barrier that a reaction breaks, if it breaks one. */
export function barrierBrokenBy(entry: GuideEntry): Element | undefined {
  return (Object.keys(BARRIER_KEYS) as (keyof typeof BARRIER_KEYS)[]).find((each) => BARRIER_KEYS[each] === entry);
}

type Figure = { label: string; value: string };

/** A reaction's numbers, for a fighter of this level and mastery. */
export function figuresOf(entry: GuideEntry, rules: ReactionRules, level: number, mastery: number): Figure[] {
  const source = { id: 0, level, mastery, share: 1 } as Parameters<typeof masteryFactor>[1];
  const line = (name: FigureName, value: string): Figure => ({ label: text(`guide.figure.${name}`), value });
  const damage = (name: FigureName, coefficient: number, curve: 'adding' | 'harming'): Figure =>
    line(name, figure(Math.round(reactionDamage(rules, coefficient, rules.mastery[curve], source))));
  const seconds = (name: FigureName, ticks: number): Figure =>
    line(name, text('guide.seconds', { seconds: Number((ticks / TICKS_PER_SECOND).toFixed(2)) }));
  const metres = (name: FigureName, value: number): Figure => line(name, text('map.metres', { metres: value }));
  const harm = ({ coefficient, radiusMetres }: HarmRules): Figure[] => [
    damage('damage', coefficient, 'harming'),
    metres('reach', radiusMetres),
  ];
  const times = (by: number): string => `× ${figure(by * masteryFactor(rules.mastery.multiplying, source))}`;
  const { vaporize, electroCharged, burning, bloom, hyperbloom, quicken, aura } = rules;
  switch (entry) {
    case 'vaporize':
      return [
        line('waterOnFire', times(vaporize.water.multiplier)),
        line('fireOnWater', times(vaporize.fire.multiplier)),
      ];
    case 'electro-charged':
      return [...harm(electroCharged), seconds('every', electroCharged.pulseTicks)];
    case 'burning':
      return [...harm(burning), seconds('every', burning.pulseTicks)];
    case 'bloom':
      return [...harm(bloom), seconds('after', bloom.coreLifeTicks)];
    case 'hyperbloom':
      return [damage('damage', hyperbloom.coefficient, 'harming'), metres('seeks', hyperbloom.seekMetres)];
    case 'quicken': {
      const { base, perUnit } = quicken.lifeSeconds;
      return [seconds('lasts', (base + perUnit * aura.shareOfGauge) * TICKS_PER_SECOND)];
    }
    case 'aggravate':
    case 'spread':
      return [damage('added', rules[entry].coefficient, 'adding')];
    default:
      return harm(rules[entry]);
  }
}

type FigureName = 'damage' | 'added' | 'reach' | 'every' | 'after' | 'seeks' | 'lasts' | 'waterOnFire' | 'fireOnWater';
