import { z } from 'zod';

export const propsProgressSchema = z.strictObject({
  /** Solved puzzles and unsealed chests, each as its `progressKey`. */
  solved: z.array(z.string()).default([]),
});
