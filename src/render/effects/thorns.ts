import { length2, lerp, smoothstep, TAU } from '../../core/maths.ts';
import { createRandom, randomBetween } from '../../core/random.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Zone } from '../../sim/state.ts';
import { createGrowth } from './paint/growths.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** Each bramble is a stem that arches along the ring, with barbs on its back. */
const BRAMBLE_COUNT = 13;
const STEM = { heightMetres: [1.35, 1.85], radiusMetres: 0.23, sunkMetres: 0.1, lean: -0.15, hook: 0.95 } as const;
/** Where along the stem each barb stands, and its length against the stem's. */
const BARBS = [
  { along: 0.36, length: 0.36 },
  { along: 0.64, length: 0.27 },
] as const;
/** How far a hooked tip droops, as in `growth.vert.glsl`. */
const HOOK_DROOP = 0.25;
/** Brambles duck as the camera comes this near, so as not to hide the fight. */
const DUCK_METRES = [2, 5] as const;
const SPROUT_SECONDS = 0.22;
const WITHER_SECONDS = 0.3;
const THROB = { seconds: 0.25, share: 0.22 };

const dice = createRandom(0, 'thorns');
/** Each bramble's place and figure. A zone turns the whole ring by its id. */
const BRAMBLES = Array.from({ length: BRAMBLE_COUNT }, (_, i) => ({
  yaw: ((i + randomBetween(dice, 0, 0.4)) / BRAMBLE_COUNT) * TAU,
  radiusShare: randomBetween(dice, 0.88, 0.96),
  lateSeconds: randomBetween(dice, 0, 0.1),
  heightMetres: randomBetween(dice, STEM.heightMetres[0], STEM.heightMetres[1]),
  hookYaw: Math.PI / 2 + randomBetween(dice, -0.3, 0.8),
}));

const stem = createGrowth('spike', 'bramble');
const barb = createGrowth('spike', 'barb');

/** They spring up one after another, jab with each pulse, and sink at the end. */
export function paintThorns(painter: Painter, { id, rules }: Zone, cue: Cue, eye: Vec3): void {
  const age = painter.seconds - cue.startSeconds;
  const pulseSeconds = rules.pulseTicks * TICK_SECONDS;
  const throb = smoothstep(THROB.seconds, 0, (age + pulseSeconds / 2) % pulseSeconds);
  const fullSize = smoothstep(0, WITHER_SECONDS, cue.endSeconds - painter.seconds) * cue.scale;
  stem.glow = barb.glow = 0.25 + 0.75 * throb;
  for (let i = 0; i < BRAMBLES.length; i++) {
    const bramble = BRAMBLES[i];
    const yaw = bramble.yaw + id;
    const x = cue.position.x + Math.sin(yaw) * rules.radiusMetres * bramble.radiusShare;
    const z = cue.position.z + Math.cos(yaw) * rules.radiusMetres * bramble.radiusShare;
    const grown =
      age - bramble.lateSeconds < SPROUT_SECONDS ? springUp((age - bramble.lateSeconds) / SPROUT_SECONDS) : 1;
    const size = grown * fullSize * smoothstep(DUCK_METRES[0], DUCK_METRES[1], length2(x - eye.x, z - eye.z));
    if (size <= 0) continue;
    stem.foot.x = x;
    stem.foot.z = z;
    painter.ground.settle(cue, stem.foot).y -= STEM.sunkMetres;
    stem.hookYaw = yaw + bramble.hookYaw;
    stem.radiusMetres = STEM.radiusMetres * size;
    stem.axis.y = bramble.heightMetres * (1 + throb * THROB.share) * size;
    paintBramble(painter);
  }
}

/** Fields are written one by one, since a fraction that is passed to a function may be put on the heap. */
function paintBramble(painter: Painter): void {
  const { foot, axis } = stem;
  const x = Math.sin(stem.hookYaw) * axis.y;
  const z = Math.cos(stem.hookYaw) * axis.y;
  axis.x = x * STEM.lean;
  axis.z = z * STEM.lean;
  stem.hookMetres = STEM.hook * axis.y;
  painter.holdGrowth(stem);
  for (let i = 0; i < BARBS.length; i++) {
    const { along, length } = BARBS[i];
    const bend = STEM.hook * along * along;
    const aside = STEM.lean * along + bend;
    barb.foot.x = foot.x + x * aside;
    barb.foot.y = foot.y + axis.y * (along - bend * HOOK_DROOP);
    barb.foot.z = foot.z + z * aside;
    barb.axis.x = -x * length * (1.2 - along);
    barb.axis.y = axis.y * length * (0.2 + along);
    barb.axis.z = -z * length * (1.2 - along);
    barb.radiusMetres = stem.radiusMetres * length * 1.3;
    painter.holdGrowth(barb);
  }
}

/** From 0 to 1, overshooting on the way. */
export function springUp(share: number): number {
  return share < 0.6 ? smoothstep(0, 0.6, share) * 1.2 : lerp(1.2, 1, smoothstep(0.6, 1, share));
}
