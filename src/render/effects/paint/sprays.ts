import { lerp, TAU } from '../../../core/maths.ts';
import { createRandom, nextRandom } from '../../../core/random.ts';
import { vec3 } from '../../../core/vector.ts';
import type { Batch, BatchLayout } from './batch.ts';
import type { Ground } from './ground.ts';
import { INK_NUMBERS, type Ink } from './inks.ts';
import { type Cue, FACINGS, FOREVER_SECONDS, SEED_RANGE, SHAPES, type Spray } from './recipe.ts';

export const SPRITE_LAYOUT: BatchLayout = {
  attributes: ['aCentre', 'aOffset', 'aVelocity', 'aForces', 'aSize', 'aLook'],
  columns: 1,
  rows: 1,
  span: [-1, 1],
};

// Hundreds of sprites are written in a frame, and a fraction that is passed or returned may be put on the heap.
// So a sprite's luck is a row of a table, and its numbers travel in `sprite`.

/** What each column of a row decides. */
// biome-ignore format: a list of words
const LUCK = {
  life: 0, birth: 1, size: 2, roll: 3, spin: 4, seed: 5, angle: 6,
  radius: 7, height: 8, ahead: 9, outward: 10, upward: 11, forward: 12,
} as const;
const ROW_BITS = 11;
const dice = createRandom(0, 'sprays');
/** Each row begins one number after the last. */
const CHANCES = Float32Array.from({ length: (1 << ROW_BITS) + Object.keys(LUCK).length }, () => nextRandom(dice));

type Motif = Pick<Spray, 'facing' | 'aspect' | 'spin'> & { shape: keyof typeof SHAPES; scale: number; ink: Ink | null };

const SPARK: Motif = { shape: 'glint', facing: 'upright', aspect: 1.25, spin: 0, scale: 1.2, ink: null };
const MOTIFS: Partial<Record<Ink, Motif>> = {
  water: { shape: 'drop', facing: 'motion', aspect: 1.7, spin: 0, scale: 0.8, ink: null },
  fire: { shape: 'flame', facing: 'upright', aspect: 1.55, spin: 0, scale: 1.5, ink: null },
  grass: { shape: 'leaf', facing: 'free', aspect: 1.6, spin: 5, scale: 0.9, ink: null },
  lightning: { shape: 'bolt', facing: 'free', aspect: 2.6, spin: 0, scale: 1.2, ink: null },
  wind: { shape: 'gust', facing: 'free', aspect: 1, spin: 4, scale: 1.8, ink: null },
  earth: { shape: 'rock', facing: 'free', aspect: 1, spin: 6, scale: 1.1, ink: 'stone' },
};

/** Within this of the centre, a grounded sprite takes the cue's own ground height. */
const LEVEL_METRES = 1.5;

/** Where and when sprites are drawn. */
interface Scene {
  readonly seconds: number;
  readonly ground: Ground;
}

/** The sprite being written. */
const sprite = { index: 0, count: 0, row: 0, birthSeconds: 0, lifeSeconds: 0, lagSeconds: 0 };

/** Throws a spray once. */
export function throwSpray(batch: Batch, spray: Spray, cue: Cue, scene: Scene): void {
  throwSome(batch, spray, cue, scene, false);
}

/** Draws what is now in the air of a spray that was thrown at the cue's start. */
export function followSpray(batch: Batch, spray: Spray, cue: Cue, scene: Scene): void {
  throwSome(batch, spray, cue, scene, true);
}

function throwSome(batch: Batch, spray: Spray, cue: Cue, scene: Scene, onlyLiving: boolean): void {
  sprite.count = Math.ceil(spray.count * cue.density) | 0;
  sprite.lagSeconds = 0;
  for (sprite.index = 0; sprite.index < sprite.count; sprite.index++) {
    beginSprite(spray, cue);
    sprite.birthSeconds =
      cue.startSeconds + spray.afterSeconds + CHANCES[sprite.row + LUCK.birth] * spray.staggerSeconds;
    const lives = sprite.birthSeconds <= scene.seconds && scene.seconds < sprite.birthSeconds + sprite.lifeSeconds;
    if (lives || !onlyLiving) writeSprite(batch, spray, cue, scene.ground);
  }
}

/** Draws a spray as it is at one moment. It depends on nothing but the cue, so no frame need have gone before. */
export function holdSpray(batch: Batch, spray: Spray, cue: Cue, now: Scene): void {
  sprite.count = Math.ceil(spray.count * cue.density) | 0;
  for (sprite.index = 0; sprite.index < sprite.count; sprite.index++) {
    beginSprite(spray, cue);
    sprite.birthSeconds = cue.startSeconds;
    sprite.lagSeconds = 0;
    if (!spray.life || findGeneration(spray, cue, now)) writeSprite(batch, spray, cue, now.ground);
  }
}

/** Picks the sprite's luck and its life. */
function beginSprite({ life }: Spray, cue: Cue): void {
  sprite.row = rowOf(cue.seed, 0);
  sprite.lifeSeconds = life ? life[0] + (life[1] - life[0]) * CHANCES[sprite.row + LUCK.life] : FOREVER_SECONDS;
}

/** A held sprite is born again and again, with new luck. Returns whether it is alive now. */
function findGeneration(spray: Spray, cue: Cue, now: Scene): boolean {
  const period = sprite.lifeSeconds + spray.staggerSeconds;
  const phase = (sprite.index + CHANCES[sprite.row + LUCK.birth]) / sprite.count;
  const generation = Math.floor(now.seconds / period + phase) | 0;
  sprite.birthSeconds = (generation - phase) * period;
  sprite.lagSeconds = now.seconds - sprite.birthSeconds;
  sprite.row = rowOf(cue.seed, generation + 1);
  const fitsCue = sprite.birthSeconds >= cue.startSeconds && sprite.birthSeconds + sprite.lifeSeconds <= cue.endSeconds;
  return fitsCue && sprite.lagSeconds < sprite.lifeSeconds;
}

function rowOf(seed: number, generation: number): number {
  const bits = Math.imul(seed, 0x2c1b3c6d) ^ Math.imul(sprite.index, 0x297a2d39) ^ Math.imul(generation, 0x1b873593);
  return Math.imul(bits ^ (bits >>> 15), 0x21f0aaad) >>> (32 - ROW_BITS);
}

const foot = vec3();

function writeSprite(batch: Batch, spray: Spray, cue: Cue, ground: Ground): void {
  const at = batch.add(sprite);
  if (at < 0) return;
  const { floats } = batch;
  const { position, velocity, scale } = cue;
  const { lagSeconds } = sprite;
  floats[at] = position.x - velocity.x * lagSeconds;
  floats[at + 1] = (spray.grounded ? cue.groundHeight : position.y) - velocity.y * lagSeconds;
  floats[at + 2] = position.z - velocity.z * lagSeconds;
  floats[at + 3] = sprite.birthSeconds;
  writeFlight(floats, at + 4, spray, cue);
  if (spray.grounded && Math.abs(floats[at + 4]) + Math.abs(floats[at + 6]) > LEVEL_METRES) {
    foot.x = floats[at] + floats[at + 4];
    foot.z = floats[at + 2] + floats[at + 6];
    floats[at + 1] = ground.settle(cue, foot).y;
  }
  floats[at + 12] = spray.drag;
  floats[at + 13] = spray.gravity;
  floats[at + 14] = spray.orbit;
  floats[at + 15] = spray.front * scale;
  writeLook(floats, at, spray, cue);
}

function writeLook(floats: Float32Array, at: number, spray: Spray, cue: Cue): void {
  const { row } = sprite;
  const ink = spray.ink ?? cue.ink;
  const motif = spray.shape === 'motif' ? (MOTIFS[ink] ?? SPARK) : null;
  const look = motif ?? spray;
  const size = cue.scale * (motif?.scale ?? 1) * (1 - spray.variety * CHANCES[row + LUCK.size]);
  floats[at + 16] = spray.size[0] * size;
  floats[at + 17] = spray.size[1] * size;
  floats[at + 18] = look.aspect;
  floats[at + 19] = FACINGS[look.facing];
  floats[at + 20] = SHAPES[look.shape as Motif['shape']];
  floats[at + 21] = INK_NUMBERS[motif?.ink ?? ink];
  floats[at + 22] = (look.facing === 'free' ? TAU : 0) * CHANCES[row + LUCK.roll];
  floats[at + 23] = look.spin * (CHANCES[row + LUCK.spin] < 0.5 ? 1 : -1);
}

/** The offset and the velocity. Each sprite has its own slice of the circle, so a spray has no gaps or clumps. */
function writeFlight(floats: Float32Array, at: number, spray: Spray, cue: Cue): void {
  const { scale, yaw, position, end } = cue;
  const { radius, height, ahead, outward, upward, forward } = spray;
  const { row } = sprite;
  const slice = sprite.index + Math.min(spray.variety * 2, 1) * CHANCES[row + LUCK.angle];
  const angle = (spray.variety > 0 ? cue.seed % SEED_RANGE : yaw) + (slice / sprite.count) * TAU;
  const outX = Math.sin(angle) * scale * cue.spread;
  const outZ = Math.cos(angle) * scale * cue.spread;
  const aheadX = Math.sin(yaw) * scale;
  const aheadZ = Math.cos(yaw) * scale;
  const outMetres = lerp(radius[0], radius[1], CHANCES[row + LUCK.radius]);
  const aheadMetres = lerp(ahead[0], ahead[1], CHANCES[row + LUCK.ahead]);
  floats[at] = outX * outMetres + aheadX * aheadMetres;
  floats[at + 1] = lerp(height[0], height[1], CHANCES[row + LUCK.height]) * scale;
  floats[at + 2] = outZ * outMetres + aheadZ * aheadMetres;
  floats[at + 3] = sprite.lifeSeconds;
  const isBeam = spray.facing === 'beam';
  const outSpeed = lerp(outward[0], outward[1], CHANCES[row + LUCK.outward]);
  const upSpeed = lerp(upward[0], upward[1], CHANCES[row + LUCK.upward]);
  const aheadSpeed = lerp(forward[0], forward[1], CHANCES[row + LUCK.forward]);
  floats[at + 4] = isBeam ? end.x - position.x : outX * outSpeed + aheadX * aheadSpeed;
  floats[at + 5] = isBeam ? end.y - position.y : upSpeed * scale;
  floats[at + 6] = isBeam ? end.z - position.z : outZ * outSpeed + aheadZ * aheadSpeed;
  if (spray.facing === 'flight') {
    floats[at + 4] = cue.velocity.x;
    floats[at + 5] = cue.velocity.y;
    floats[at + 6] = cue.velocity.z;
  }
  floats[at + 7] = Math.floor(CHANCES[row + LUCK.seed] * SEED_RANGE);
}
