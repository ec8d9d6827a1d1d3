import { z } from 'zod';
import { place } from './fields.ts';
import { metres } from './measures.ts';

/** An area of dry grass, which burns. Rain passes by one that is `parched`. */
export const dryGrassSchema = z.strictObject({
  at: place,
  to: place.optional(),
  radiusMetres: metres(1, 60),
  parched: z.boolean().default(false),
});

/** Where dry grass grows: a byte for each sample of the heightfield, `DRY` or 0. Each is the middle of a cell. */
export type Tinder = Uint8Array;
export const DRY = 255;

/** The lengths of its runs, bare and dry by turns. */
export function encodeTinder(tinder: Tinder): Uint8Array {
  const runs = [0];
  for (const byte of tinder) {
    if ((byte === DRY) === (runs.length % 2 === 0)) runs[runs.length - 1] += 1;
    else runs.push(1);
  }
  return new TextEncoder().encode(JSON.stringify(runs));
}

export function decodeTinder(bytes: Uint8Array): Tinder {
  const runs: number[] = JSON.parse(new TextDecoder().decode(bytes));
  const tinder = new Uint8Array(runs.reduce((sum, run) => sum + run, 0));
  let start = 0;
  runs.forEach((run, index) => {
    if (index % 2 === 1) tinder.fill(DRY, start, start + run);
    start += run;
  });
  return tinder;
}
