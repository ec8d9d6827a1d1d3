import { type Daylight, PALETTE_COLOURS, type Palette } from '../../content/daylight.ts';
import { HOURS_A_DAY } from '../../sim/world/weather.ts';

/** As `FROM_HEX` in lighting.glsl. */
const GAMMA = 2.2;
/** A packed palette is its colours, then one triple of its contrast, haze and night. */
export const PALETTE_FLOATS = (PALETTE_COLOURS.length + 1) * 3;
export const NIGHT_INDEX = PALETTE_FLOATS - 1;
const CONTRAST_INDEX = NIGHT_INDEX - 2;
/** A little of the hour shows through the thickest cloud. */
const FULL_OVERCAST = 0.92;

/** For a picture with no sky, such as a model's preview: plain daylight on fighters, and no haze. */
export function plainPalette(): Float32Array {
  const palette = new Float32Array(PALETTE_FLOATS).fill(1);
  return palette.fill(0, NIGHT_INDEX - 1);
}

/** A day that has one palette at every hour. */
export function unchanging(palette: Palette): Daylight {
  return { clear: { always: { ...palette, hours: [0] } }, overcast: { day: palette, night: palette } };
}

function pack(palette: Palette): Float32Array {
  const linear = (hex: string): number[] =>
    [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** GAMMA);
  const colours = PALETTE_COLOURS.map((name) => palette[name]).flatMap((value) =>
    typeof value === 'string' ? linear(value) : value,
  );
  return new Float32Array([...colours, palette.contrast, palette.haze, palette.night]);
}

function blend(out: Float32Array, from: Float32Array, to: Float32Array, amount: number): void {
  for (let i = 0; i < out.length; i++) out[i] = from[i] + (to[i] - from[i]) * amount;
}

/** The colours of any hour under any cloud, from the keys in the data. */
export class Palettes {
  /** In order, with the last key repeated before midnight and the first after. */
  private readonly keys: { hours: number; palette: Float32Array }[];
  private readonly overcastDay: Float32Array;
  private readonly overcastNight: Float32Array;
  private readonly overcast = new Float32Array(PALETTE_FLOATS);

  constructor({ clear, overcast }: Daylight) {
    const keys = Object.values(clear)
      .flatMap((key) => key.hours.map((hours) => ({ hours, palette: pack(key) })))
      .sort((a, b) => a.hours - b.hours);
    const [first, last] = [keys[0], keys[keys.length - 1]];
    this.keys = [{ ...last, hours: last.hours - HOURS_A_DAY }, ...keys, { ...first, hours: first.hours + HOURS_A_DAY }];
    this.overcastDay = pack(overcast.day);
    this.overcastNight = pack(overcast.night);
  }

  mix(out: Float32Array, { hours, cloud }: { hours: number; cloud: number }): void {
    const { keys, overcast } = this;
    let next = 1;
    while (keys[next].hours <= hours) next++;
    const before = keys[next - 1];
    blend(out, before.palette, keys[next].palette, (hours - before.hours) / (keys[next].hours - before.hours));
    blend(overcast, this.overcastDay, this.overcastNight, out[NIGHT_INDEX]);
    // Cloud must not bring shadows back while the light swings between sun and moon.
    overcast[CONTRAST_INDEX] *= out[CONTRAST_INDEX];
    blend(out, out, overcast, cloud * cloud * FULL_OVERCAST);
  }
}
