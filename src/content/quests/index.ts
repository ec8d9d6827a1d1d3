import type { DataFiles } from '../data-files.ts';
import { allOrProblems } from '../problems.ts';
import { type Chatter, chatterSchema, type Quest, questSchema } from './quest.ts';

export interface QuestsContent {
  /** The main story first. */
  list: readonly Quest[];
  byId: ReadonlyMap<string, Quest>;
  chatter: Chatter;
}

export async function loadQuests(files: DataFiles): Promise<QuestsContent> {
  const [quests, chatter] = await allOrProblems([
    files.each('quests', questSchema),
    files.one('chatter', chatterSchema),
  ]);
  const rank = ({ line }: Quest): number => questSchema.shape.line.options.indexOf(line);
  const list = [...quests].map(([id, quest]) => ({ id, ...quest })).sort((a, b) => rank(a) - rank(b));
  return { list, byId: new Map(list.map((quest) => [quest.id, quest])), chatter };
}
