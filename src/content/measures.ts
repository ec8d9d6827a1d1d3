import { z } from 'zod';

/** The bounded numbers that a landscape and its structures are written in. */
export const metres = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);

const coordinate = metres(-4000, 4000);
export const spot = z.tuple([coordinate, coordinate]);
export const yaw = z.number().min(-360).max(360);
export const yawDegrees = yaw.default(0);
