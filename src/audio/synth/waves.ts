import type { Wave } from '../../content/sounds.ts';
import { SAMPLE_RATE } from './units.ts';

export const TABLE_SIZE = 1024;
/** Each table of a wave has twice the harmonics of the one before. */
const TABLES = 7;
const HIGHEST_HZ = SAMPLE_RATE * 0.45;
/** Every source has about this level, so that a layer's gain means the same whatever its wave. */
export const SOURCE_RMS = 0.5;

const PIPE = [1, 0.38, 0.2, 0.07, 0.04, 0.015];
const REED = [0.7, 0.9, 1, 0.55, 0.45, 0.3, 0.16, 0.12, 0.07, 0.04];

export type RepeatingWave = Exclude<Wave, 'noise' | 'clicks' | 'string'>;

/** The strength of each harmonic, counted from 1. */
const SPECTRA: Record<RepeatingWave, (harmonic: number) => number> = {
  sine: (harmonic) => Number(harmonic === 1),
  triangle: (harmonic) => (harmonic % 2) / harmonic ** 2,
  saw: (harmonic) => 1 / harmonic,
  square: (harmonic) => (harmonic % 2) / harmonic,
  pipe: (harmonic) => PIPE[harmonic - 1] ?? 0,
  reed: (harmonic) => REED[harmonic - 1] ?? 0,
};

/** One cycle, with the first sample again at the end for interpolation. */
export const SINE = Float32Array.from({ length: TABLE_SIZE + 1 }, (_, i) => Math.sin((2 * Math.PI * i) / TABLE_SIZE));

function tablesOf(spectrum: (harmonic: number) => number): Float32Array[] {
  let power = 0;
  for (let harmonic = 1; harmonic <= 2 ** (TABLES - 1); harmonic++) power += spectrum(harmonic) ** 2 / 2;
  const sum = new Float32Array(TABLE_SIZE + 1);
  let harmonic = 1;
  return Array.from({ length: TABLES }, (_, rank) => {
    for (; harmonic <= 2 ** rank; harmonic++) {
      const strength = (spectrum(harmonic) * SOURCE_RMS) / Math.sqrt(power);
      if (strength > 0) for (let i = 0; i <= TABLE_SIZE; i++) sum[i] += strength * SINE[(i * harmonic) % TABLE_SIZE];
    }
    return sum.slice();
  });
}

const WAVES = new Map(Object.entries(SPECTRA).map(([wave, spectrum]) => [wave, tablesOf(spectrum)]));

/** The richest table of a wave that does not alias at a frequency. */
export function tableFor(wave: RepeatingWave, hz: number): Float32Array {
  const rank = 31 - Math.clz32(Math.max(HIGHEST_HZ / hz, 1));
  return (WAVES.get(wave) as Float32Array[])[Math.min(rank, TABLES - 1)];
}
