import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The engine goes on compiling hot code for a while. One level kept by mistake at each visit would be many times this. */
const GROWTH_SLACK_MEGABYTES = 8;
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

/** Throws if the latest of some readings, each taken in the same place after a round of all levels, is well above the first. */
export function checkGrowth(megabytes: readonly number[]): void {
  if (megabytes[megabytes.length - 1] - megabytes[0] > GROWTH_SLACK_MEGABYTES)
    throw new Error(`memory has grown: ${megabytes.map((each) => each.toFixed(1)).join(', ')} MB`);
}
