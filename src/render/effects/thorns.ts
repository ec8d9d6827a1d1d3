import { length2, lerp, smoothstep, TAU } from '../../core/maths.ts';
import { createRandom, randomBetween } from '../../core/random.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { setVec, type Vec3 } from '../../core/vector.ts';
import type { Zone } from '../../sim/state.ts';
import { createGrowth } from './paint/growths.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** Each bramble is a stem that arches along the ring, with barbs on its back. */
const BRAMBLES = 13;
const STEM = { heightMetres: [1.35, 1.85], radiusMetres: 0.23, sunkMetres: 0.1, lean: -0.15, hook: 0.95 } as const;
/** Where along the stem each barb stands, and its length against the stem's. */
const BARBS = [
  { along: 0.36, length: 0.36 },
  { along: 0.64, length: 0.27 },
] as const;
/** How far a hooked tip droops, as in `growth.vert.glsl`. */
const HOOK_DROOP = 0.25;
/** Brambles duck as the camera comes this near, so as not to hide the fight. */
const DUCK_METRES = [1.4, 3.6] as const;
const SPROUT_SECONDS = 0.22;
const WITHER_SECONDS = 0.3;
const THROB = { seconds: 0.25, share: 0.22 };

const dice = createRandom(0);
const stem = createGrowth('spike', 'bramble');
const barb = createGrowth('spike', 'barb');

/** They spring up one after another, jab with each pulse, and sink at the end. */
export function paintThorns(painter: Painter, { id, rules }: Zone, cue: Cue, eye: Vec3): void {
  const age = painter.seconds - cue.startSeconds;
  const pulseSeconds = rules.pulseTicks * TICK_SECONDS;
  const throb = smoothstep(THROB.seconds, 0, (age + pulseSeconds / 2) % pulseSeconds);
  const withering = smoothstep(0, WITHER_SECONDS, cue.endSeconds - painter.seconds);
  dice.state = id;
  stem.glow = barb.glow = 0.25 + 0.75 * throb;
  for (let i = 0; i < BRAMBLES; i++) {
    const yaw = ((i + randomBetween(dice, 0, 0.4)) / BRAMBLES) * TAU;
    const metres = rules.radiusMetres * randomBetween(dice, 0.88, 0.96);
    const grown = springUp((age - randomBetween(dice, 0, 0.1)) / SPROUT_SECONDS) * withering;
    const heightMetres = randomBetween(dice, STEM.heightMetres[0], STEM.heightMetres[1]) * (1 + throb * THROB.share);
    stem.hookYaw = yaw + Math.PI / 2 + randomBetween(dice, -0.3, 0.8);

    const x = cue.position.x + Math.sin(yaw) * metres;
    const z = cue.position.z + Math.cos(yaw) * metres;
    const size = grown * smoothstep(DUCK_METRES[0], DUCK_METRES[1], length2(x - eye.x, z - eye.z));
    if (size <= 0) continue;
    setVec(stem.foot, x, painter.ground.beside(cue, x, z) - STEM.sunkMetres, z);
    stem.radiusMetres = STEM.radiusMetres * size;
    paintBramble(painter, heightMetres * size);
  }
}

function paintBramble(painter: Painter, heightMetres: number): void {
  const x = Math.sin(stem.hookYaw) * heightMetres;
  const z = Math.cos(stem.hookYaw) * heightMetres;
  setVec(stem.axis, x * STEM.lean, heightMetres, z * STEM.lean);
  stem.hookMetres = STEM.hook * heightMetres;
  painter.holdGrowth(stem);
  for (let i = 0; i < BARBS.length; i++) {
    const { along, length } = BARBS[i];
    const bend = STEM.hook * along * along;
    const aside = STEM.lean * along + bend;
    const { foot } = stem;
    setVec(barb.foot, foot.x + x * aside, foot.y + heightMetres * (along - bend * HOOK_DROOP), foot.z + z * aside);
    setVec(barb.axis, -x * length * (1.2 - along), heightMetres * length * (0.2 + along), -z * length * (1.2 - along));
    barb.radiusMetres = stem.radiusMetres * length * 1.3;
    painter.holdGrowth(barb);
  }
}

/** From 0 to 1, overshooting on the way. */
export function springUp(share: number): number {
  return share < 0.6 ? smoothstep(0, 0.6, share) * 1.2 : lerp(1.2, 1, smoothstep(0.6, 1, share));
}
