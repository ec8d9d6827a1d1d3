import { radians } from '../../../core/maths.ts';
import { copyVec, vec3 } from '../../../core/vector.ts';
import type { Batch, BatchLayout, Lifetime } from './batch.ts';
import type { Ground } from './ground.ts';
import { INK_NUMBERS } from './inks.ts';
import { type Cue, PATTERNS, SEED_RANGE, type Shell } from './recipe.ts';

export const SHELL_LAYOUT: BatchLayout = {
  attributes: ['aCentre', 'aCurve', 'aEnd', 'aGrowth', 'aTurn', 'aLook', 'aCoat'],
  columns: 36,
  rows: 3,
  span: [0, 1],
};

const PIECE_SEED_STEP = 17;

const lifetime: Lifetime = { birthSeconds: 0, lifeSeconds: 0 };
const near = vec3();
const far = vec3();

export function writeShell(batch: Batch, shell: Shell, cue: Cue, ground: Ground): void {
  lifetime.birthSeconds = cue.startSeconds + shell.afterSeconds;
  lifetime.lifeSeconds = shell.life ?? cue.endSeconds - lifetime.birthSeconds;
  for (let piece = 0; piece < shell.pieces; piece++) writePiece(batch, shell, cue, ground, piece);
}

function writePiece(batch: Batch, shell: Shell, cue: Cue, ground: Ground, piece: number): void {
  const at = batch.add(lifetime);
  if (at < 0) return;
  const { floats } = batch;
  const { position, scale, yaw } = cue;
  floats[at] = position.x + Math.sin(yaw) * shell.ahead * scale;
  floats[at + 1] = (shell.grounded ? cue.groundHeight : position.y) + shell.height * scale;
  floats[at + 2] = position.z + Math.cos(yaw) * shell.ahead * scale;
  floats[at + 3] = lifetime.birthSeconds;
  for (let i = 0; i < 6; i++) floats[at + 4 + i] = shell.curve[i >> 1][i & 1] * scale * (i & 1 ? 1 : cue.spread);
  floats[at + 10] = lifetime.lifeSeconds;
  floats[at + 11] = (cue.seed + piece * PIECE_SEED_STEP) % SEED_RANGE;
  floats[at + 12] = shell.widen[0];
  floats[at + 13] = shell.widen[1];
  floats[at + 14] = shell.heighten[0];
  floats[at + 15] = shell.heighten[1];
  const arc = radians(shell.arcDegrees) / shell.pieces;
  floats[at + 16] = yaw + radians(shell.yawDegrees) + arc * piece;
  floats[at + 17] = shell.spin;
  floats[at + 18] = arc;
  floats[at + 19] = radians(shell.tiltDegrees);
  floats[at + 20] = PATTERNS[shell.pattern];
  floats[at + 21] = INK_NUMBERS[shell.ink ?? cue.ink];
  floats[at + 22] = shell.repeats;
  floats[at + 23] = shell.twist;
  floats[at + 24] = floats[at + 25] = 0;
  if (shell.pieces > 1) fitArc(floats, at, cue, ground);
  else if (shell.grounded) fitRing(floats, at, cue, ground);
  floats[at + 26] = shell.fullness;
  floats[at + 27] = shell.opacity;
}

/** Tilts a ring by the ground's rise from one side of it to the other. */
function fitRing(floats: Float32Array, at: number, cue: Cue, ground: Ground): void {
  const reach = Math.max(floats[at + 4], 1);
  copyVec(near, cue.position).x -= reach;
  copyVec(far, cue.position).x += reach;
  floats[at + 24] = (ground.settle(cue, far).y - ground.settle(cue, near).y) / (2 * reach);
  copyVec(near, cue.position).z -= reach;
  copyVec(far, cue.position).z += reach;
  floats[at + 25] = (ground.settle(cue, far).y - ground.settle(cue, near).y) / (2 * reach);
}

/** Tilts an arc along its chord and lifts it, so that both its ends stand on the ground and meet its neighbours'. */
function fitArc(floats: Float32Array, at: number, cue: Cue, ground: Ground): void {
  const radius = Math.max(floats[at + 4], 1);
  const from = floats[at + 16] - floats[at + 18] / 2;
  const to = from + floats[at + 18];
  const fromX = Math.sin(from) * radius;
  const fromZ = Math.cos(from) * radius;
  const chordX = Math.sin(to) * radius - fromX;
  const chordZ = Math.cos(to) * radius - fromZ;
  near.x = floats[at] + fromX;
  near.z = floats[at + 2] + fromZ;
  far.x = near.x + chordX;
  far.z = near.z + chordZ;
  const height = ground.settle(cue, near).y;
  const rise = (ground.settle(cue, far).y - height) / (chordX * chordX + chordZ * chordZ);
  floats[at + 24] = rise * chordX;
  floats[at + 25] = rise * chordZ;
  floats[at + 1] = height - rise * (chordX * fromX + chordZ * fromZ);
}
