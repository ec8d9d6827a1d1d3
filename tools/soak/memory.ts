import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { CDPSession } from '@playwright/test';

/** Compiled code adds up to this much. One navmesh of the island, kept by mistake, is more. */
const GROWTH_SLACK_MEGABYTES = 6;
const COLLECTIONS = 3;

/** This process's heap and buffers, the physics engine's included, after a collection. */
export async function megabytesHeld(): Promise<number> {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  // Finalisers and the freeing of buffers wait for the event loop to turn.
  for (let i = 0; i < COLLECTIONS; i++) {
    collect();
    await setTimeout();
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** The same of a page. */
export async function megabytesHeldBy(devtools: CDPSession): Promise<number> {
  for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

/**
 * Throws if readings, each taken in the same place after a round of all levels, have risen to stay.
 * They swing, so the least of the latest is compared with the most of the first.
 */
export function checkGrowth(megabytes: readonly number[]): void {
  const [first, latest] = [megabytes.slice(0, 2), megabytes.slice(2).slice(-3)];
  if (latest.length > 1 && Math.min(...latest) - Math.max(...first) > GROWTH_SLACK_MEGABYTES)
    throw new Error(`memory has grown: ${megabytes.map((each) => each.toFixed(1)).join(', ')} MB`);
}
