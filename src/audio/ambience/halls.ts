import type { Theme } from '../../content/interior.ts';
import type { Air } from './index.ts';
import type { Surroundings } from './surroundings.ts';
import type { Habitat } from './wildlife.ts';

/** What an interior sounds like, wherever in it the listener is. */
interface Hall {
  air: Air;
  /** A steady sound that seems to come from the walls, and its strength. */
  source: keyof Surroundings['sources'];
  strength: number;
  habitat: Habitat | null;
}

const STILL: Air = { wind: 0.12, gale: 0, leaves: 0, crickets: 0, cicadas: 0, vault: 1, drips: 0 };

export const HALLS: Record<Theme, Hall> = {
  water: { air: { ...STILL, drips: 1 }, source: 'falls', strength: 0.14, habitat: null },
  fire: { air: STILL, source: 'fire', strength: 0.2, habitat: null },
  grass: { air: { ...STILL, leaves: 0.9, vault: 0.4, drips: 0.3 }, source: 'hum', strength: 0.15, habitat: 'forest' },
  lightning: { air: { ...STILL, gale: 0.2 }, source: 'current', strength: 0.12, habitat: 'storm' },
  wind: { air: { ...STILL, wind: 1, gale: 0.45, vault: 0.3 }, source: 'hum', strength: 0.15, habitat: 'belfry' },
  descent: { air: { ...STILL, gale: 0.25, drips: 0.6 }, source: 'hum', strength: 0.4, habitat: null },
};
