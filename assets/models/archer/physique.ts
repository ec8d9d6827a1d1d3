import type { Physique } from '../kit/brock/physique.ts';

/** All legs, ears and tail. */
export const PHYSIQUE: Physique = {
  hips: [0, 0.7, 0],
  chest: [0, 0.95, 0],
  neck: [0, 1.24, 0.02],
  head: [0, 1.42, 0.05],
  headScale: 0.95,
  earTip: [0.4, 0.56, -0.1],
  shoulder: [0.2, 1.14, 0],
  elbow: [0.46, 0.99, -0.04],
  paw: [0.72, 0.85, 0.03],
  hip: [0.1, 0.69, 0],
  knee: [0.13, 0.4, 0.07],
  ankle: [0.14, 0.08, -0.02],
  bellyRadii: [0.175, 0.19, 0.15],
  chestRadii: [0.2, 0.19, 0.155],
  girths: { shoulder: 0.072, forearm: 0.066, paw: 0.075, thigh: 0.1 },
  tailMetres: 0.72,
};
