import { z } from 'zod';
import { place } from './fields.ts';

/** The bounded numbers that a landscape and its structures are written in. */
export const metres = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);

export const spot = place;
export const yaw = z.number().min(-360).max(360);
export const yawDegrees = yaw.default(0);
