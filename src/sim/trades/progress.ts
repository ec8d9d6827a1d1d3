import { z } from 'zod';

export const GRADES = ['miss', 'good', 'perfect'] as const;
export type Grade = (typeof GRADES)[number];

export const tradesProgressSchema = z.strictObject({});
