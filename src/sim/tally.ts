import { z } from 'zod';

/** A ninth of the largest whole number that a save can hold. No play covers the rest of the way. */
const MOST = 1e15;

/** A count in progress that play adds to without limit. A larger one is read as `MOST`, so that it can be saved again. */
export const tally = z
  .int()
  .min(0)
  .overwrite((count) => Math.min(count, MOST));
