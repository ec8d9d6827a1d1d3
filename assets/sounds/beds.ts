import type { Layer, Recipe } from '../../src/content/sounds.ts';
import { air, bubbles, grit, rumble, tone, zap } from './kit.ts';

const ON = { attack: 0.05, hold: 'note', decay: 0.1 } as const;

function bed(db: number, ...layers: Layer[]): Recipe {
  return { db, wet: 0.04, layers };
}

/** A slow drift: `depth` of its level and `octaves` of its pitch, about `hz` times a second. */
function drifting(hz: number, depth: number, octaves: number): Pick<Layer, 'wander' | keyof typeof ON> {
  return { ...ON, wander: { hz, depth, octaves } };
}

const wind = bed(
  -28,
  air({ hz: 420, q: 0.9, ...drifting(0.35, 0.8, 0.6) }),
  air({ hz: 950, q: 2, gain: 0.35, ...drifting(0.5, 0.95, 0.5) }),
);
const rain = bed(
  -29,
  air({ hz: 2100, q: 0.5, gain: 0.55, ...drifting(0.4, 0.25, 0.1) }),
  grit({ rate: 130, hz: 2300, q: 3, gain: 1.2, ...ON }),
  air({ hz: 500, gain: 0.3, ...ON }),
);

/** The sounds that go on and on. They are made as they play, so they never loop. Pairs sit to left and right. */
export const BEDS = {
  windLeft: wind,
  windRight: wind,
  rainLeft: rain,
  rainRight: rain,
  gale: bed(
    -27,
    air({ hz: 620, q: 14, ...drifting(0.4, 0.9, 0.45) }),
    air({ hz: 1080, q: 18, gain: 0.5, ...drifting(0.3, 1, 0.4) }),
  ),
  leaves: bed(
    -34,
    air({ hz: 2100, q: 1, ...drifting(0.3, 0.95, 0.25) }),
    grit({ rate: 500, hz: 2600, gain: 0.6, ...drifting(0.4, 1, 0.2) }),
  ),
  surf: bed(
    -21,
    air({ hz: 750, q: 0.5, tremolo: { hz: 0.13, depth: 0.85 }, ...drifting(0.3, 0.4, 0.5) }),
    air({
      hz: 2500,
      q: 0.6,
      gain: 0.35,
      at: 1.3,
      tremolo: { hz: 0.13, depth: 0.95 },
      ...drifting(0.5, 0.4, 0.2),
      attack: 2,
    }),
    rumble({ hz: 220, gain: 0.4, ...drifting(0.3, 0.5, 0.2) }),
  ),
  lapping: bed(
    -28,
    air({ hz: 700, q: 2, ...drifting(2.2, 1, 0.6) }),
    bubbles({ hz: 380, rate: 9, gain: 0.45, ...drifting(1.1, 1, 0.2) }),
  ),
  falls: bed(
    -19,
    air({ hz: 1200, q: 0.4, ...drifting(5, 0.2, 0.1) }),
    rumble({ hz: 330, gain: 0.7, ...ON }),
    bubbles({ hz: 500, rate: 45, gain: 0.15, ...ON }),
  ),
  crickets: bed(
    -28,
    tone({
      hz: 4100,
      grains: { hz: 2.6, steps: 1, rise: 0 },
      tremolo: { hz: 34, depth: 1 },
      ...drifting(0.2, 0.7, 0.01),
    }),
    tone({ hz: 3450, gain: 0.35, tremolo: { hz: 47, depth: 1 }, ...drifting(0.3, 1, 0.01) }),
  ),
  cicadas: bed(-31, air({ hz: 4200, q: 9, tremolo: { hz: 62, depth: 0.9 }, ...drifting(0.18, 1, 0.06) })),
  /** Talk from behind the inn's walls. */
  murmur: bed(
    -21,
    ...[118, 165, 215].map(
      (hz): Layer => ({
        wave: 'saw',
        hz,
        grains: { hz: 4.5, steps: 3, rise: -0.12 },
        filter: { pass: 'band', hz: 650, q: 2.5 },
        gain: 1.6,
        ...drifting(3, 0.9, 0.3),
      }),
    ),
  ),
  fire: bed(
    -19,
    rumble({ hz: 520, gain: 0.6, ...drifting(9, 0.55, 0.4) }),
    grit({ rate: 26, hz: 1900, gain: 2, ...ON }),
    grit({ rate: 170, hz: 3200, gain: 0.5, ...ON }),
  ),
  /** Air going by, in a glide, a fall or an updraft. */
  rush: bed(
    -21,
    air({ hz: 700, q: 0.9, ...drifting(1.5, 0.35, 0.25) }),
    air({ hz: 380, gain: 0.5, tremolo: { hz: 15, depth: 0.7 }, ...drifting(2, 0.7, 0.2) }),
  ),
  scree: bed(-22, grit({ rate: 420, hz: 1400, ...ON }), air({ hz: 650, gain: 0.5, ...drifting(18, 0.6, 0.2) })),
  vortex: bed(
    -23,
    air({ hz: 850, q: 5, tremolo: { hz: 5, depth: 0.5 }, ...drifting(3, 0.3, 0.6) }),
    air({ hz: 400, gain: 0.5, ...ON }),
  ),
  current: bed(-24, zap({ hz: 100, ...drifting(14, 0.7, 0.03) }), grit({ rate: 30, hz: 3300, ...ON })),
  /** The breath of a great stone room. */
  vault: {
    ...bed(
      -33,
      air({ hz: 260, q: 4, ...drifting(0.15, 0.6, 0.15) }),
      air({ hz: 520, q: 9, gain: 0.5, ...drifting(0.2, 0.9, 0.1) }),
    ),
    wet: 0.5,
  },
  drips: { ...bed(-32, bubbles({ hz: 950, rate: 1.6, ...drifting(0.7, 0.8, 0.5) })), wet: 0.8 },
  /** Round a waystone. */
  hum: {
    ...bed(
      -35,
      tone({ wave: 'pipe', hz: 293.7, chorusCents: 6, ...ON }),
      tone({ hz: 440, gain: 0.6, ...drifting(0.4, 0.8, 0) }),
      tone({ hz: 1175, gain: 0.3, grains: { hz: 2.5, steps: 5, rise: 0 }, ...ON }),
    ),
    wet: 0.4,
  },
};
