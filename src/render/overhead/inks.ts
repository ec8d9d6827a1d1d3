import { Color } from 'three';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../content/elements.ts';
import type { Reaction } from '../../sim/elements/state.ts';
import type { Ink } from './quads.ts';

const NIGHT = new Color('#141022');

/** Unless told otherwise, the outline is the fill's own colour, nearly black. */
export function ink(colour: string, style: Partial<Ink> = {}): Ink {
  const fill = new Color(colour);
  return { fill, edge: fill.clone().lerp(NIGHT, 0.965), outline: 0.105, gloss: 0.55, slant: 0, ...style };
}

/** For numbers and words, which lean forward. */
export function lettering(colour: string, style: Partial<Ink> = {}): Ink {
  return ink(colour, { slant: 0.14, gloss: 0.7, ...style });
}

export const ELEMENT_LETTERING = Object.fromEntries(
  ELEMENTS.map((element) => [element, lettering(ELEMENT_COLOURS[element])]),
) as Record<Element, Ink>;

/** With no outline, for what lies on a dark ground. */
export function emblem(colour: string): Ink {
  return ink(colour, { outline: 0, gloss: 0.45 });
}

export const ELEMENT_EMBLEMS = Object.fromEntries(
  ELEMENTS.map((element) => [element, emblem(ELEMENT_COLOURS[element])]),
) as Record<Element, Ink>;

export const REACTION_LETTERING: Record<Reaction, Ink> = {
  vaporize: lettering('#ffc978'),
  overloaded: lettering('#ff5f8f'),
  'electro-charged': lettering('#9f9bff'),
  burning: lettering('#ff8a1e'),
  bloom: lettering('#3fe08a'),
  hyperbloom: lettering('#e58cff'),
  burgeon: lettering('#ffb01e'),
  quicken: lettering('#d8f542'),
  aggravate: lettering('#b765ff'),
  spread: lettering('#6fe030'),
  'swirl-water': lettering('#5fdcf0'),
  'swirl-fire': lettering('#ffa585'),
  'swirl-lightning': lettering('#cfb8ff'),
};
