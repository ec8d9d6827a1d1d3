import { z } from 'zod';
import { amount, colour } from './fields.ts';

/** Linear red, green and blue to multiply a surface by. */
const light = z.tuple([amount, amount, amount]);
const share = amount.max(1);

const paletteColours = {
  /** Direct light on scenery, and what scales each material's own colour of shade. */
  sun: light,
  shade: light,
  /** The same for fighters, who stay brighter than the land. */
  figureSun: light,
  figureShade: light,
  zenith: colour,
  sky: colour,
  horizon: colour,
  /** The sky and the haze towards the sun or the moon. */
  glow: colour,
  nearHaze: colour,
  farHaze: colour,
  cloudLight: colour,
  cloudShade: colour,
};
export const PALETTE_COLOURS = Object.keys(paletteColours) as (keyof typeof paletteColours)[];

const paletteSchema = z.strictObject({
  ...paletteColours,
  /** How much lighter sunlight is than shadow. It is 0 while the sun and the moon change places. */
  contrast: share,
  /** Scales the haze's density. */
  haze: amount,
  night: share,
});
export type Palette = z.output<typeof paletteSchema>;

const keySchema = paletteSchema.extend({ hours: z.array(amount.lt(24)).min(1) });

/** `assets/data/daylight.json`: the light at some hours of a clear day, and under full cloud. */
export const daylightSchema = z.strictObject({
  clear: z.record(z.string(), keySchema).refine((keys) => Object.keys(keys).length > 0, 'Give at least one key'),
  overcast: z.strictObject({ day: paletteSchema, night: paletteSchema }),
});
export type Daylight = z.output<typeof daylightSchema>;
