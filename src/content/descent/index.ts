import type { DataFiles } from '../data-files.ts';

export type DescentContent = Record<string, never>;

export async function loadDescent(_files: DataFiles): Promise<DescentContent> {
  return {};
}
