import { DataTexture, DataUtils, HalfFloatType, RGBAFormat, Vector3 } from 'three';
import { clamp } from '../../../core/maths.ts';
import { breathe } from '../../slices.ts';
import type { Model } from '../model.ts';
import { Rig } from '../rig.ts';

/** The tallest texture that every WebGL 2 device takes. */
export const MAX_ROWS = 2048;
/** A move's wind-up is stretched, and slow motion stretches it further, so one-shot clips get more rows. */
const ROWS_PER_SECOND = { loop: 60, once: 120 };
/** A short stride can be walked slowly. */
const FEWEST_ROWS = 64;
const ROWS_PER_MEASURE = 8;
const FLOATS_PER_MATRIX = 16;

/** Where one clip's poses lie in the bone texture. */
export interface Reel {
  firstRow: number;
  rows: number;
  seconds: number;
  /** The ground that one cycle covers, or 0. */
  strideMetres: number;
}

/** A model's clips, sampled ahead of time: a row of the texture holds every bone's matrix in one pose. */
export interface Reels {
  texture: DataTexture;
  byClip: ReadonlyMap<string, Reel>;
  /** The farthest that any joint gets from the model's origin. */
  reachMetres: number;
}

export const REST_ROW = 0;

export async function bakeReels(model: Model): Promise<Reels> {
  const clips = [...model.clips.values()];
  const wanted = clips.map(({ seconds, loop }) =>
    Math.max(seconds * ROWS_PER_SECOND[loop ? 'loop' : 'once'], FEWEST_ROWS),
  );
  const spareRows = MAX_ROWS - 1 - clips.length * 2;
  const thinning = Math.min(spareRows / wanted.reduce((sum, rows) => sum + rows, 0), 1);

  const byClip = new Map<string, Reel>();
  let height = REST_ROW + 1;
  for (const [index, { name, seconds, strideMetres }] of clips.entries()) {
    const rows = Math.floor(wanted[index] * thinning) + 2;
    byClip.set(name, { firstRow: height, rows, seconds, strideMetres });
    height += rows;
  }

  const rig = new Rig(model);
  const pose = new Float32Array(model.bindings.length * FLOATS_PER_MATRIX);
  // Half floats place a vertex to a two-thousandth of its distance from the feet, in half the memory.
  const halves = new Uint16Array(height * pose.length);
  const record = (row: number): void => {
    rig.writeSkinning(pose);
    for (let i = 0; i < pose.length; i++) halves[row * pose.length + i] = DataUtils.toHalfFloat(pose[i]);
  };
  record(REST_ROW);
  let reachMetres = 0;
  for (const [name, { firstRow, rows }] of byClip) {
    for (let row = 0; row < rows; row++) {
      rig.play(name, row / (rows - 1));
      record(firstRow + row);
      if (row % ROWS_PER_MEASURE !== 0) continue;
      reachMetres = Math.max(reachMetres, reachOf(rig));
      await breathe();
    }
  }
  const texture = new DataTexture(halves, pose.length / 4, height, RGBAFormat, HalfFloatType);
  texture.needsUpdate = true;
  return { texture, byClip, reachMetres };
}

const point = new Vector3();

function reachOf(rig: Rig): number {
  let most = 0;
  for (let joint = 0; joint < rig.matrices.length; joint++) most = Math.max(most, rig.tipOf(joint, point).length());
  return most;
}

/** The row at a phase, which stops at 0 and 1. */
export function rowAt({ firstRow, rows }: Reel, phase: number): number {
  return firstRow + Math.round(clamp(phase, 0, 1) * (rows - 1));
}

/** The row after any number of cycles, forwards or backwards. */
export function loopedRowAt(reel: Reel, cycles: number): number {
  return rowAt(reel, cycles - Math.floor(cycles));
}
