import type { Physique } from '../kit/brock/physique.ts';

/** Small and stooped, under a mask half its own size. */
export const PHYSIQUE: Physique = {
  hips: [0, 0.48, 0],
  chest: [0, 0.72, 0],
  neck: [0, 0.98, 0.06],
  head: [0, 1.14, 0.1],
  headScale: 0.95,
  earTip: [0.52, 0.2, -0.08],
  shoulder: [0.25, 0.88, 0.02],
  elbow: [0.49, 0.74, -0.02],
  paw: [0.73, 0.62, 0.05],
  hip: [0.12, 0.48, 0],
  knee: [0.15, 0.29, 0.05],
  ankle: [0.16, 0.08, -0.01],
  bellyRadii: [0.26, 0.23, 0.24],
  chestRadii: [0.24, 0.19, 0.2],
  girths: { shoulder: 0.08, forearm: 0.066, paw: 0.08, thigh: 0.1 },
  tailMetres: 0.55,
};
