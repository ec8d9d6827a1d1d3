import type { Lapses } from '../fighters.ts';

/** A kind of player. */
export interface Style {
  lapses: Lapses;
  /** How far from her way she goes for a chest or a camp. */
  strayMetres: number;
  /** The quests that she takes besides the story: by name, or every one. */
  quests: readonly string[] | 'all';
  /** Whether she goes back to the village between shrines, to trade. */
  trades: boolean;
}

const USUAL: Style = {
  lapses: { idle: 0.15, blind: 0.5, plain: 0.4 },
  strayMetres: 30,
  quests: ['decent-edge', 'tamsin', 'neris'],
  trades: true,
};

const CLUMSY: Lapses = { idle: 0.4, blind: 0.9, plain: 0.7 };
const HASTY: Style = { ...USUAL, strayMetres: 0, quests: [], trades: false };

export const STYLES = {
  usual: USUAL,
  clumsy: { ...USUAL, lapses: CLUMSY },
  hasty: HASTY,
  reckless: { ...HASTY, lapses: CLUMSY },
  thorough: { ...USUAL, quests: 'all' },
} satisfies Record<string, Style>;
