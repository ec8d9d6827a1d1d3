import type { DataFiles } from '../data-files.ts';

export type TradesContent = Record<string, never>;

export async function loadTrades(_files: DataFiles): Promise<TradesContent> {
  return {};
}
