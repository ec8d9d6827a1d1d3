import { readFileSync } from 'node:fs';
import { loadContent } from '../../src/content/load.ts';
import { bakedResources, readResult } from '../../tools/bake/store.ts';

export function shippedResources() {
  return bakedResources(readResult().manifest.files);
}

export function shippedContent() {
  return loadContent(shippedResources());
}

/** What a level may name, in the game as it ships. */
export async function shippedSurroundings() {
  return { content: await shippedContent(), levelNames: shippedResources().names('levels') };
}

/** The text of one of the project's files after a change to its data. */
export function editedFile(file, change) {
  const data = JSON.parse(readFileSync(file, 'utf8'));
  change(data);
  return JSON.stringify(data, null, 2);
}
