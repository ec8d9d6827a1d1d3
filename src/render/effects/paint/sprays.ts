import { TAU } from '../../../core/maths.ts';
import { createRandom, nextRandom } from '../../../core/random.ts';
import type { Batch, BatchLayout } from './batch.ts';
import { INK_NUMBERS } from './inks.ts';
import { type Cue, FACINGS, FOREVER_SECONDS, type Pair, SHAPES, type Spray } from './recipe.ts';

export const SPRITE_LAYOUT: BatchLayout = {
  attributes: ['aCentre', 'aOffset', 'aVelocity', 'aForces', 'aSize', 'aLook'],
  columns: 1,
  rows: 1,
  span: [-1, 1],
};

const SEED_RANGE = 500;
const dice = createRandom(0);
/** The sprite being written. */
const sprite = { index: 0, count: 0, birthSeconds: 0, lifeSeconds: 0, lagSeconds: 0 };

/** Throws a spray once. */
export function throwSpray(batch: Batch, spray: Spray, cue: Cue): void {
  sprite.count = Math.ceil(spray.count * cue.density);
  sprite.lagSeconds = 0;
  for (sprite.index = 0; sprite.index < sprite.count; sprite.index++) {
    reseed(cue.seed, sprite.index, 0);
    sprite.birthSeconds = cue.startSeconds + spray.afterSeconds + nextRandom(dice) * spray.staggerSeconds;
    sprite.lifeSeconds = spray.life ? between(spray.life) : cue.endSeconds - cue.startSeconds;
    writeSprite(batch, spray, cue);
  }
}

/** Draws a spray as it is at one moment. It depends on nothing but the cue, so no frame need have gone before. */
export function holdSpray(batch: Batch, spray: Spray, cue: Cue, seconds: number): void {
  sprite.count = Math.ceil(spray.count * cue.density);
  for (sprite.index = 0; sprite.index < sprite.count; sprite.index++) {
    reseed(cue.seed, sprite.index, 0);
    if (spray.life) {
      sprite.lifeSeconds = between(spray.life);
      const period = sprite.lifeSeconds + spray.staggerSeconds;
      const phase = (sprite.index + nextRandom(dice)) / sprite.count;
      const generation = Math.floor(seconds / period + phase);
      sprite.birthSeconds = (generation - phase) * period;
      sprite.lagSeconds = seconds - sprite.birthSeconds;
      const unborn = sprite.birthSeconds < cue.startSeconds || sprite.lagSeconds >= sprite.lifeSeconds;
      if (unborn || sprite.birthSeconds + sprite.lifeSeconds > cue.endSeconds) continue;
      reseed(cue.seed, sprite.index, generation + 1);
    } else {
      sprite.birthSeconds = cue.startSeconds;
      sprite.lifeSeconds = FOREVER_SECONDS;
      sprite.lagSeconds = 0;
    }
    writeSprite(batch, spray, cue);
  }
}

function reseed(seed: number, index: number, generation: number): void {
  dice.state = (Math.imul(seed, 7919) + Math.imul(index, 104_729) + Math.imul(generation, 1_299_709)) & 0x3fff_ffff;
}

function between(pair: Pair): number {
  return pair[0] === pair[1] ? pair[0] : pair[0] + (pair[1] - pair[0]) * nextRandom(dice);
}

function writeSprite(batch: Batch, spray: Spray, cue: Cue): void {
  const at = batch.add(sprite.birthSeconds + sprite.lifeSeconds);
  if (at < 0) return;
  const { floats } = batch;
  const { position, velocity, scale } = cue;
  floats[at] = position.x - velocity.x * sprite.lagSeconds;
  floats[at + 1] = (spray.grounded ? cue.groundHeight : position.y) - velocity.y * sprite.lagSeconds;
  floats[at + 2] = position.z - velocity.z * sprite.lagSeconds;
  floats[at + 3] = sprite.birthSeconds;
  writeFlight(floats, at + 4, spray, cue);
  floats[at + 12] = spray.drag;
  floats[at + 13] = spray.gravity;
  floats[at + 14] = spray.orbit;
  floats[at + 15] = spray.front * scale;
  const size = scale * (1 - spray.variety * nextRandom(dice));
  floats[at + 16] = spray.size[0] * size;
  floats[at + 17] = spray.size[1] * size;
  floats[at + 18] = spray.aspect;
  floats[at + 19] = FACINGS[spray.facing];
  floats[at + 20] = SHAPES[spray.shape];
  floats[at + 21] = INK_NUMBERS[spray.ink ?? cue.ink];
  floats[at + 22] = spray.facing === 'free' ? nextRandom(dice) * TAU : spray.roll;
  floats[at + 23] = nextRandom(dice) < 0.5 ? spray.spin : -spray.spin;
}

/** The offset and the velocity. Each sprite has its own slice of the circle, so a spray has no gaps or clumps. */
function writeFlight(floats: Float32Array, at: number, spray: Spray, cue: Cue): void {
  const { scale, yaw, position, end } = cue;
  const slice = sprite.index + Math.min(spray.variety * 2, 1) * nextRandom(dice);
  const angle = cue.seed + (slice / sprite.count) * TAU;
  const outX = Math.sin(angle) * scale;
  const outZ = Math.cos(angle) * scale;
  const aheadX = Math.sin(yaw) * scale;
  const aheadZ = Math.cos(yaw) * scale;
  const radius = between(spray.radius);
  const ahead = between(spray.ahead);
  floats[at] = outX * radius + aheadX * ahead;
  floats[at + 1] = between(spray.height) * scale;
  floats[at + 2] = outZ * radius + aheadZ * ahead;
  floats[at + 3] = sprite.lifeSeconds;
  const isBeam = spray.facing === 'beam';
  const outward = between(spray.outward);
  const forward = between(spray.forward);
  floats[at + 4] = isBeam ? end.x - position.x : outX * outward + aheadX * forward;
  floats[at + 5] = isBeam ? end.y - position.y : between(spray.upward) * scale;
  floats[at + 6] = isBeam ? end.z - position.z : outZ * outward + aheadZ * forward;
  floats[at + 7] = Math.floor(nextRandom(dice) * SEED_RANGE);
}
