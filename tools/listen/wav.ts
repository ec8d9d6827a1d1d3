import { SAMPLE_RATE } from '../../src/audio/synth/units.ts';
import type { Take } from './measure.ts';

const HEADER_BYTES = 44;
const FRAME_BYTES = 4;
const FULL_SCALE = 32_767;

/** A 16-bit stereo WAV file. */
export function wavOf([left, right]: Take): Buffer {
  const file = Buffer.alloc(HEADER_BYTES + left.length * FRAME_BYTES);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  // The format's length; whole numbers, in two channels; the rates of frames and of bytes; the sizes of both.
  for (const [index, word] of [
    16,
    1 | (2 << 16),
    SAMPLE_RATE,
    SAMPLE_RATE * FRAME_BYTES,
    FRAME_BYTES | (16 << 16),
  ].entries())
    file.writeUInt32LE(word, 16 + index * 4);
  file.write('data', 36);
  file.writeUInt32LE(file.length - HEADER_BYTES, 40);
  for (let i = 0; i < left.length; i++) {
    file.writeInt16LE(Math.round(left[i] * FULL_SCALE), HEADER_BYTES + i * FRAME_BYTES);
    file.writeInt16LE(Math.round(right[i] * FULL_SCALE), HEADER_BYTES + i * FRAME_BYTES + 2);
  }
  return file;
}
