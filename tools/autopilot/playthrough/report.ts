import { TICK_SECONDS } from '../../../src/core/time.ts';
import type { Milestone, SetFight } from './diary.ts';
import { autopilotSeconds, type Effort, personSeconds } from './pace.ts';

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function describeFight({ level, seconds, wounds, leastHpShare }: SetFight): string {
  return `${clock(seconds)} at level ${level}, ${percent(wounds)} lost, down to ${percent(leastHpShare)}`;
}

const COLUMNS: [title: string, width: number, cell: (milestone: Milestone) => string | number][] = [
  ['Milestone', 20, ({ name }) => name],
  ['Time', 5, ({ effort }) => clock(autopilotSeconds(effort))],
  ['A person', 8, ({ effort }) => clock(personSeconds(effort))],
  ['Deaths', 6, ({ deaths }) => deaths],
  ['Level', 5, ({ level }) => level],
  ['Coins', 5, ({ coins }) => coins],
  ['Camps', 5, ({ camps }) => camps],
  ['Chests', 6, ({ chests }) => chests],
  ['Remedies', 8, ({ remedies }) => remedies],
  ['Its fight, and her health', 41, ({ fight }) => (fight ? describeFight(fight) : '')],
];

const line = (cells: (string | number)[]): string =>
  `| ${cells.map((cell, index) => String(cell).padEnd(COLUMNS[index][1])).join(' | ')} |`;

export const HEADER = `${line(COLUMNS.map(([title]) => title))}\n${line(COLUMNS.map(([, width]) => '-'.repeat(width)))}`;

export function formatMilestone(milestone: Milestone): string {
  return line(COLUMNS.map(([, , cell]) => cell(milestone)));
}

/** All that the estimate of a person's time is made from. */
export function formatEffort({ ticks, puzzles, words, choices }: Effort): string {
  const times = Object.entries(ticks).map(([pursuit, count]) => `${pursuit} ${clock(count * TICK_SECONDS)}`);
  return `Time: ${times.join(', ')}. ${puzzles} puzzles, ${words} words of dialogue, ${choices} choices in menus.`;
}
