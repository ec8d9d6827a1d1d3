import type { DataFiles } from '../data-files.ts';

export type ItemsContent = Record<string, never>;

export async function loadItems(_files: DataFiles): Promise<ItemsContent> {
  return {};
}
