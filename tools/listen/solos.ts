import { BANK } from '../../assets/sounds/index.ts';
import { Bus, createPlacing, Order, Orders } from '../../src/audio/orders.ts';
import { readSection } from '../../src/audio/synth/notation.ts';
import { Synthesiser } from '../../src/audio/synth/synthesiser.ts';
import { BLOCK, SAMPLE_RATE } from '../../src/audio/synth/units.ts';
import type { Recipe, Score, SoundBank } from '../../src/content/sounds.ts';
import type { Take } from './measure.ts';

export const SHELVES = ['effects', 'beds', 'themes', 'stingers'] as const;
export type Shelf = (typeof SHELVES)[number];

const ORDERS: Record<Shelf, Order> = {
  effects: Order.effect,
  beds: Order.bed,
  themes: Order.themeNow,
  stingers: Order.stinger,
};
const TAIL_SECONDS = { effect: 0.25, score: 2 };
const BED_SECONDS = 16;
/** How often the synthesiser is told that the game is still there. */
const PIECE = BLOCK * 100;

function recipeSeconds({ layers }: Recipe): number {
  return Math.max(...layers.map(({ at = 0, attack = 0, hold = 0, decay }) => at + attack + Number(hold) + decay));
}

/** Once through, with its opening. */
function scoreSeconds(score: Score): number {
  const sections = score.opening ? [score.opening, ...score.form] : score.form;
  const steps = sections.reduce((sum, section) => sum + readSection(section, score).steps, 0);
  return (steps * 60) / score.beatsAMinute / score.stepsABeat;
}

function secondsOf(bank: SoundBank, shelf: Shelf, name: string): number {
  if (shelf === 'beds') return BED_SECONDS;
  if (shelf === 'effects') return recipeSeconds(bank.effects[name]) + TAIL_SECONDS.effect;
  return scoreSeconds(bank[shelf][name]) + (shelf === 'stingers' ? TAIL_SECONDS.score : 0);
}

/** Renders some seconds with every volume as usual. */
export function run(synthesiser: Synthesiser, seconds: number, first: (orders: Orders) => void = () => {}): Take {
  const length = Math.ceil((seconds * SAMPLE_RATE) / BLOCK) * BLOCK;
  const take: Take = [new Float32Array(length), new Float32Array(length)];
  const orders = new Orders();
  for (const bus of Object.values(Bus)) orders.add(Order.volume, bus, createPlacing());
  first(orders);
  for (let at = 0; at < length; at += PIECE) {
    synthesiser.receive(orders.numbers);
    orders.clear();
    synthesiser.render(take[0].subarray(at, at + PIECE), take[1].subarray(at, at + PIECE));
  }
  return take;
}

/** One thing from the bank by itself, through the whole mixer. */
export function solo(
  shelf: Shelf,
  name: string,
  options: { bank?: SoundBank; seed?: number; seconds?: number } = {},
): Take {
  const { bank = BANK as SoundBank, seed = 1, seconds = secondsOf(bank, shelf, name) } = options;
  const instruments = shelf === 'themes' || shelf === 'stingers' ? bank.instruments : {};
  const alone = {
    effects: {},
    beds: {},
    themes: {},
    stingers: {},
    instruments,
    [shelf]: { [name]: bank[shelf][name] },
  };
  return run(new Synthesiser(alone, seed), seconds, (orders) => orders.add(ORDERS[shelf], 0));
}
