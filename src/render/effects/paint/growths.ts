import { type Vec3, vec3 } from '../../../core/vector.ts';
import type { Batch, BatchLayout, Lifetime } from './batch.ts';
import { INK_NUMBERS, type Ink } from './inks.ts';
import { FORMS } from './recipe.ts';

export const GROWTH_LAYOUT: BatchLayout = {
  attributes: ['aFoot', 'aAxis', 'aLook'],
  columns: 7,
  rows: 6,
  span: [0, 1],
};

const ONE_FRAME: Lifetime = { birthSeconds: 0, lifeSeconds: 0 };

/** A solid, lit thing: a thorn, a needle or a core. */
export interface Growth {
  form: keyof typeof FORMS;
  ink: Ink;
  foot: Vec3;
  /** From the foot to the tip. */
  axis: Vec3;
  radiusMetres: number;
  /** How far the tip bends over, and which way. */
  hookMetres: number;
  hookYaw: number;
  /** From 0 to 1. */
  glow: number;
}

export function createGrowth(form: Growth['form'], ink: Ink): Growth {
  return { form, ink, foot: vec3(), axis: vec3(0, 1, 0), radiusMetres: 0, hookMetres: 0, hookYaw: 0, glow: 0 };
}

export function writeGrowth(batch: Batch, growth: Growth): void {
  const at = batch.add(ONE_FRAME);
  if (at < 0) return;
  const { floats } = batch;
  floats[at] = growth.foot.x;
  floats[at + 1] = growth.foot.y;
  floats[at + 2] = growth.foot.z;
  floats[at + 3] = growth.radiusMetres;
  floats[at + 4] = growth.axis.x;
  floats[at + 5] = growth.axis.y;
  floats[at + 6] = growth.axis.z;
  floats[at + 7] = growth.hookMetres;
  floats[at + 8] = FORMS[growth.form];
  floats[at + 9] = INK_NUMBERS[growth.ink];
  floats[at + 10] = growth.hookYaw;
  floats[at + 11] = growth.glow;
}
