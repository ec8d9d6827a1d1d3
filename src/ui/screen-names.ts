/** Each is a folder of `screens/`. */
export const SCREEN_NAMES = [
  'menu',
  'map',
  'bag',
  'character',
  'journal',
  'reactions',
  'smithy',
  'bench',
  'shop',
  'descent',
  'credits',
] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];
