import type { DataFiles } from '../data-files.ts';

export type QuestsContent = Record<string, never>;

export async function loadQuests(_files: DataFiles): Promise<QuestsContent> {
  return {};
}
