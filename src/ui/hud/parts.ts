import type { HudPart } from './part.ts';

/** In the order of their paths. */
export const HUD_PARTS = Object.values(
  import.meta.glob<HudPart>('../**/*.part.{ts,tsx}', { eager: true, import: 'default' }),
);
