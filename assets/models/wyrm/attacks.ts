import { type Clip, easeIn, easeOut, linear, pulse } from '../kit/index.ts';
import { beating, FLYING, type Gesture, keys, REARED, wyrmClip } from './stance.ts';

// Each blow comes at phase 0.35, where its move becomes active.

/** Drawn down and in, behind its wings. */
export const GATHERED: Gesture = {
  chest: [0, 2.1, 0.4],
  neckRise: [70, 85, 30, -30],
  tailRise: [70, 12, 0, 0, 0, -10],
  look: [50, 0, 0],
  crest: 0.8,
  halo: 0.7,
  wing: [-52, 58, 20, -30, 0],
};

/** At its full height, with everything spread. */
export const EXULTANT: Gesture = {
  chest: [0, 3.7, 0.6],
  neckRise: [95, 100, 90, 60],
  tailRise: [95, 48, 0, 0, 0, -45],
  look: [-38, 0, 0],
  jaw: 38,
  crest: 1.5,
  halo: 1.35,
  wing: [6, 38, -4, 8, 0],
};

const DRAWN: Gesture = {
  chest: [0, 3, -0.2],
  neckRise: [105, 135, 90, 0],
  tailRise: [105, 25, 0, 0, 0, -40],
  look: [22, 0, 0],
  jaw: 20,
  crest: 1.45,
  wing: [-30, 40, 6, 0, 0],
};
const STRUCK: Gesture = {
  chest: [0, 1.9, 2.2],
  neckRise: [25, 8, -18, -22],
  tailRise: [25, 18, 0, 0, 0, -30],
  tailYaw: [0, 5, 55, 150, 240, 300],
  look: [14, 0, 0],
  jaw: 0,
  crest: 0.8,
  wing: [48, -18, 22, 10, 0],
};

const bite = keys(
  REARED,
  [0, {}],
  [0.22, DRAWN],
  [0.3, { ...DRAWN, chest: [0, 3, -0.45], jaw: 34 }],
  [0.36, { ...STRUCK, jaw: 42 }, easeIn],
  [0.46, { ...STRUCK, chest: [0, 1.8, 2.45] }, easeOut],
  [0.7, { ...STRUCK, look: [14, 8, 14] }],
  [1, {}],
);

const LOW: Gesture = {
  chest: [0, 1.9, 0.8],
  neckRise: [50, 75, 55, 10],
  tailRise: [50, 15, 0, 0, 0, 0],
  wing: [20, 0, 28, 10, 0],
};
const UNWOUND: Gesture = {
  ...LOW,
  chest: [0, 1.9, 1.6],
  tailYaw: [0, -25, -55, -85, -115, -140],
  wing: [14, 0, 4, 0, 0],
};

const lash = keys(
  REARED,
  [0, {}],
  [0.22, { ...LOW, spin: 35, tailRise: [50, 15, 0, -10, -50, -80], look: [15, -35, 0], crest: 1.4 }],
  [
    0.31,
    { ...LOW, spin: 50, tailYaw: [0, 10, 40, 70, 90, 100], tailRise: [50, 15, 0, -10, -30, -50], look: [15, -50, 0] },
  ],
  [0.35, { ...UNWOUND, spin: 20 }, easeIn],
  [0.55, { ...UNWOUND, spin: -330 }, linear],
  [0.72, { ...LOW, spin: -378 }, easeOut],
  [1, { spin: -360 }],
);

const SPEWING: Gesture = {
  chest: [0, 2.2, 0.2],
  neckRise: [62, 55, 0, -22],
  tailRise: [62, 16, 0, 0, 0, -50],
  look: [6, 0, 0],
  jaw: 42,
  crest: 1.6,
  halo: 1.3,
  wing: [12, 10, 0, 12, 0],
};

const breath = keys(
  REARED,
  [0, {}],
  [0.2, { ...DRAWN, look: [-30, 0, 0], jaw: 12, halo: 1.2 }],
  [0.3, { ...DRAWN, chest: [0, 3.4, -0.4], look: [-42, 0, 0], jaw: 4, halo: 1.4 }],
  [0.35, SPEWING, easeIn],
  [0.42, { ...SPEWING, chest: [0, 2.2, -0.1], look: [0, 5, 4] }],
  [0.5, { ...SPEWING, look: [2, -5, -4] }],
  [0.6, SPEWING],
  [0.76, { ...SPEWING, jaw: 12, crest: 1, halo: 1, look: [24, 0, 0] }],
  [1, {}],
);

const summon = keys(
  REARED,
  [0, {}],
  [0.2, GATHERED],
  [0.28, { ...GATHERED, chest: [0, 1.9, 0.3] }],
  [0.36, { ...EXULTANT, look: [-62, 0, 0] }, easeOut],
  [0.62, { ...EXULTANT, look: [-56, 0, 10], wing: [14, 44, -6, 14, 0] }],
  [1, {}],
);

const BUFFETED: Gesture = {
  chest: [0, 3, -0.3],
  neckRise: [100, 90, 45, -10],
  tailRise: [100, 25, 0, 0, 0, -20],
  jaw: 25,
  wing: [-72, 28, 0, -22, 0],
};

const gust = keys(
  REARED,
  [0, {}],
  [0.22, { ...EXULTANT, look: [10, 0, 0], jaw: 8, wing: [42, 32, 0, 18, 0] }],
  [0.3, { ...EXULTANT, look: [14, 0, 0], jaw: 8, wing: [58, 36, 0, 22, 0] }],
  [0.36, BUFFETED, easeIn],
  [0.62, { ...BUFFETED, wing: [-78, 26, 8, -30, 0] }, easeOut],
  [1, {}],
);

const DARTING: Gesture = {
  chest: [0, 1.3, 0.8],
  neckRise: [5, 10, 5, 0],
  tailRise: [5, 5, 0, 0, 0, -5],
  tailYaw: [0, 0, 0, 0, 0, 0],
  look: [6, 0, 0],
  jaw: 30,
  crest: 0.75,
  wing: [14, -30, 14, 4, 0],
  ripple: [22, 4],
};

const rush = keys(
  REARED,
  [0, {}],
  [
    0.2,
    {
      ...LOW,
      chest: [0, 1.7, -0.3],
      neckRise: [70, 100, 20, -30],
      look: [8, 0, 0],
      crest: 1.5,
      wing: [40, 25, 0, 15, 0],
    },
  ],
  [
    0.32,
    {
      ...LOW,
      chest: [0, 1.5, -0.8],
      neckRise: [75, 110, 15, -40],
      look: [4, 0, 0],
      crest: 1.5,
      jaw: 25,
      wing: [55, 25, 0, 20, 0],
    },
  ],
  [0.38, DARTING, easeOut],
  [0.55, DARTING],
  [0.72, { ...BUFFETED, tailYaw: [0, 5, 40, 90, 130, 160], wing: [-30, 25, 0, -10, 0] }],
  [1, {}],
);

const skyBreath = keys(
  FLYING,
  [0, {}],
  [
    0.28,
    {
      chest: [0, 3, -1.8],
      neckRise: [60, 110, 85, 30],
      tailRise: [60, 45, 15, -10, -10, 0],
      look: [-30, 0, 0],
      halo: 1.4,
    },
  ],
  [
    0.35,
    { neckRise: [20, 10, -25, -45], tailRise: [20, 10, -10, -15, 0, 5], look: [42, 0, 0], jaw: 42, crest: 1.6 },
    easeIn,
  ],
  [0.6, { neckRise: [25, 20, -15, -40], tailRise: [25, 10, -10, -15, 0, 5], look: [38, 0, 0], jaw: 38, crest: 1.5 }],
  [1, {}],
);

const skySummon = keys(
  FLYING,
  [0, {}],
  [0.26, { ...GATHERED, tailRise: [70, 40, 10, -20, -30, -30], tailYaw: [0, 10, 50, 100, 150, 190] }],
  [0.36, { ...EXULTANT, tailRise: [95, 60, 30, 10, 0, -10] }, easeOut],
  [0.62, { ...EXULTANT, tailRise: [90, 50, 20, 0, 0, 0] }],
  [1, {}],
);

export const ATTACKS: Record<string, Clip> = {
  bite: wyrmClip({ seconds: 1.6, frames: 50 }, bite),
  lash: wyrmClip({ seconds: 2, frames: 64 }, lash),
  breath: wyrmClip({ seconds: 2.4, frames: 48 }, breath),
  summon: wyrmClip({ seconds: 2.2, frames: 44 }, summon),
  gust: wyrmClip({ seconds: 1.8, frames: 44 }, gust),
  rush: wyrmClip({ seconds: 2.4, frames: 50 }, rush),
  skyBreath: wyrmClip({ seconds: 2.2, frames: 44 }, beating(skyBreath, 2)),
  skySummon: wyrmClip(
    { seconds: 2.4, frames: 44 },
    beating(skySummon, 2, (phase) => 1 - pulse(phase, 0, 0.35, 1)),
  ),
};
