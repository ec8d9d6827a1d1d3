/** In the order that the switch button cycles them. */
export const ELEMENTS = ['water', 'fire', 'grass', 'lightning', 'wind'] as const;
export type Element = (typeof ELEMENTS)[number];

/** The colour of each element in effects and in the interface, in sRGB. */
export const ELEMENT_COLOURS: Record<Element, string> = {
  water: '#3fa9ff',
  fire: '#ff6a2a',
  grass: '#9be02f',
  lightning: '#c27bff',
  wind: '#5ff0c4',
};
