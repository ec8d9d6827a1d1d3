import type { Stance } from './stance.ts';

/** How one person carries a weapon. The movements that everyone shares are made from it. */
export interface Bearing {
  /** Standing in a fight. */
  ready: Stance;
  guarding: Stance;
  /** The arms as they bat a blow aside. */
  parrying: Partial<Stance>;
  /** The arms through a run with the weapon drawn. */
  running(phase: number): Partial<Stance>;
  /** The way that each hand takes to put its gear away. */
  stowing: Record<'armL' | 'armR', 'free' | 'behind' | 'overShoulder'>;
}
