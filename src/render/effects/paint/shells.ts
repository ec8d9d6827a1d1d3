import { radians } from '../../../core/maths.ts';
import type { Batch, BatchLayout, Lifetime } from './batch.ts';
import type { Ground } from './ground.ts';
import { INK_NUMBERS } from './inks.ts';
import { type Cue, PATTERNS, SEED_RANGE, type Shell } from './recipe.ts';

export const SHELL_LAYOUT: BatchLayout = {
  attributes: ['aCentre', 'aCurve', 'aEnd', 'aGrowth', 'aTurn', 'aLook', 'aCoat'],
  columns: 42,
  rows: 3,
  span: [0, 1],
};

const lifetime: Lifetime = { birthSeconds: 0, lifeSeconds: 0 };

export function writeShell(batch: Batch, shell: Shell, cue: Cue, ground: Ground): void {
  lifetime.birthSeconds = cue.startSeconds + shell.afterSeconds;
  lifetime.lifeSeconds = shell.life ?? cue.endSeconds - lifetime.birthSeconds;
  const at = batch.add(lifetime);
  if (at < 0) return;
  const { floats } = batch;
  const { position, scale, yaw } = cue;
  floats[at] = position.x + Math.sin(yaw) * shell.ahead * scale;
  floats[at + 1] = (shell.grounded ? cue.groundHeight : position.y) + shell.height * scale;
  floats[at + 2] = position.z + Math.cos(yaw) * shell.ahead * scale;
  floats[at + 3] = lifetime.birthSeconds;
  for (let i = 0; i < 6; i++) floats[at + 4 + i] = shell.curve[i >> 1][i & 1] * scale;
  floats[at + 10] = lifetime.lifeSeconds;
  floats[at + 11] = cue.seed % SEED_RANGE;
  floats[at + 12] = shell.widen[0];
  floats[at + 13] = shell.widen[1];
  floats[at + 14] = shell.heighten[0];
  floats[at + 15] = shell.heighten[1];
  floats[at + 16] = yaw + radians(shell.yawDegrees);
  floats[at + 17] = shell.spin;
  floats[at + 18] = radians(shell.arcDegrees);
  floats[at + 19] = radians(shell.tiltDegrees);
  floats[at + 20] = PATTERNS[shell.pattern];
  floats[at + 21] = INK_NUMBERS[shell.ink ?? cue.ink];
  floats[at + 22] = shell.repeats;
  floats[at + 23] = shell.twist;
  const reach = Math.max(shell.curve[0][0] * scale, 1);
  floats[at + 24] = shell.grounded ? slope(ground, cue, reach, 0) : 0;
  floats[at + 25] = shell.grounded ? slope(ground, cue, 0, reach) : 0;
  floats[at + 26] = shell.fullness;
  floats[at + 27] = shell.opacity;
}

/** The ground's rise for each metre, measured from one side of the cue to the other. */
function slope(ground: Ground, cue: Cue, alongX: number, alongZ: number): number {
  const { x, z } = cue.position;
  const rise = ground.beside(cue, x + alongX, z + alongZ) - ground.beside(cue, x - alongX, z - alongZ);
  return rise / (2 * (alongX + alongZ));
}
