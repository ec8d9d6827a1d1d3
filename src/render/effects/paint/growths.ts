import { GOLDEN_ANGLE, lerp, TAU } from '../../../core/maths.ts';
import { createRandom, nextRandom, randomBetween } from '../../../core/random.ts';
import { fractional } from '../../../core/unboxed.ts';
import { setVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { Batch, BatchLayout, Lifetime } from './batch.ts';
import type { Ground } from './ground.ts';
import { INK_NUMBERS, type Ink } from './inks.ts';
import { type Cue, FOREVER_SECONDS, FORMS, SEED_RANGE, type Thicket } from './recipe.ts';

export const GROWTH_LAYOUT: BatchLayout = {
  attributes: ['aFoot', 'aAxis', 'aLook', 'aTime'],
  columns: 7,
  rows: 6,
  span: [0, 1],
};

const ONE_FRAME: Lifetime = { birthSeconds: Number.NEGATIVE_INFINITY, lifeSeconds: 0 };
const ALWAYS: Lifetime = { birthSeconds: -10, lifeSeconds: FOREVER_SECONDS };
const SUNK_SHARE = 0.08;

/** A solid, lit thing: a thorn, a needle, a core or a boulder. */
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
  const axis = vec3(0, 1, 0);
  return fractional({ form, ink, foot: vec3(), axis, radiusMetres: 0, hookMetres: 0, hookYaw: 0, glow: 0 });
}

const dice = createRandom(0);
const sprout = createGrowth('spike', 'physical');
const span: Lifetime = { birthSeconds: 0, lifeSeconds: 0 };

/** The solids stand evenly round a ring, or over an area in a sunflower's spiral. Those not `kept` last for one frame. */
export function writeThicket(batch: Batch, thicket: Thicket, cue: Cue, ground: Ground, kept: boolean): void {
  const { count } = thicket;
  const isRing = thicket.radius[0] === thicket.radius[1];
  dice.state = cue.seed | 0;
  sprout.form = thicket.form;
  sprout.ink = thicket.ink ?? cue.ink;
  sprout.glow = thicket.glow;
  for (let i = 0; i < count; i++) {
    const share = Math.sqrt((i + nextRandom(dice)) / count);
    const metres = lerp(thicket.radius[0], thicket.radius[1], share) * cue.scale * cue.spread;
    const height = randomBetween(dice, thicket.height[0], thicket.height[1]) * cue.scale;
    sprout.hookYaw = isRing ? cue.yaw + (i / count) * TAU : (cue.seed % SEED_RANGE) + i * GOLDEN_ANGLE;
    const outX = Math.sin(sprout.hookYaw);
    const outZ = Math.cos(sprout.hookYaw);
    const x = cue.position.x + outX * metres;
    const z = cue.position.z + outZ * metres;
    ground.settle(cue, setVec(sprout.foot, x, 0, z)).y -= height * SUNK_SHARE;
    setVec(sprout.axis, outX * height * thicket.lean * share, height, outZ * height * thicket.lean * share);
    sprout.radiusMetres = height * thicket.girth;
    sprout.hookMetres = height * thicket.hook;
    span.birthSeconds = cue.startSeconds + thicket.afterSeconds + thicket.staggerSeconds * share;
    span.lifeSeconds = thicket.life ?? cue.endSeconds - span.birthSeconds;
    writeGrowth(batch, sprout, span, kept ? span : ONE_FRAME);
  }
}

/** It springs up and sinks at the ends of `shown`, and stays in the batch for `stored`. */
export function writeGrowth(batch: Batch, growth: Growth, shown = ALWAYS, stored = ONE_FRAME): void {
  const at = batch.add(stored);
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
  floats[at + 12] = shown.birthSeconds;
  floats[at + 13] = shown.lifeSeconds;
}
