import type { DataFiles } from '../data-files.ts';

export type VillageContent = Record<string, never>;

export async function loadVillage(_files: DataFiles): Promise<VillageContent> {
  return {};
}
