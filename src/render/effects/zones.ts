import { lerp, smoothstep, TAU } from '../../core/maths.ts';
import { createRandom, randomBetween } from '../../core/random.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { setVec } from '../../core/vector.ts';
import type { Zone } from '../../sim/state.ts';
import { ZONES } from './looks/skills.ts';
import { createGrowth } from './paint/growths.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

/** Each clump is a tall thorn with a small one leaning away from it. */
const THORN_CLUMPS = 15;
const THORN = { heightMetres: [0.95, 1.5], radiusMetres: 0.21, smallShare: 0.6, sunkMetres: 0.1 } as const;
const SPROUT_SECONDS = 0.22;
const WITHER_SECONDS = 0.3;
const THROB = { seconds: 0.25, share: 0.22 };

const dice = createRandom(0);
const thorn = createGrowth('spike', 'bramble');

export function paintZone(painter: Painter, zone: Zone, tick: number): void {
  const { rules } = zone;
  const { effect, radiusMetres } = ZONES[rules.look];
  const cue = painter.cueAt(zone.position, (tick - zone.ageTicks) * TICK_SECONDS, zone.id);
  cue.endSeconds = cue.startSeconds + rules.lifeTicks * TICK_SECONDS;
  cue.scale = rules.radiusMetres / radiusMetres;
  painter.hold(effect, cue);
  if (rules.look === 'thorns') paintThorns(painter, zone, cue);
}

/** They spring up one after another, jab with each pulse, and sink at the end. */
function paintThorns(painter: Painter, { id, rules }: Zone, cue: Cue): void {
  const age = painter.seconds - cue.startSeconds;
  const pulseSeconds = rules.pulseTicks * TICK_SECONDS;
  const throb = smoothstep(THROB.seconds, 0, (age + pulseSeconds / 2) % pulseSeconds);
  const withering = smoothstep(0, WITHER_SECONDS, cue.endSeconds - painter.seconds);
  dice.state = id;
  for (let i = 0; i < THORN_CLUMPS; i++) {
    const yaw = ((i + randomBetween(dice, 0, 0.5)) / THORN_CLUMPS) * TAU;
    const metres = rules.radiusMetres * randomBetween(dice, 0.86, 0.96);
    const sprouted = springUp((age - randomBetween(dice, 0, 0.12)) / SPROUT_SECONDS);
    const height = randomBetween(dice, THORN.heightMetres[0], THORN.heightMetres[1]) * (1 + throb * THROB.share);
    const lean = randomBetween(dice, -0.7, 0.7);
    const size = sprouted * withering;
    if (size <= 0) continue;
    const x = cue.position.x + Math.sin(yaw) * metres;
    const z = cue.position.z + Math.cos(yaw) * metres;
    setVec(thorn.foot, x, painter.ground.beside(cue, x, z) - THORN.sunkMetres, z);
    thorn.glow = throb;
    paintThorn(painter, yaw + lean, height * size, size, 0.35);
    paintThorn(painter, yaw - Math.sign(lean) * 1.5, height * size * THORN.smallShare, size * THORN.smallShare, 1);
  }
}

/** It leans along `yaw` and hooks back, like a claw. */
function paintThorn(painter: Painter, yaw: number, heightMetres: number, girth: number, lean: number): void {
  setVec(thorn.axis, Math.sin(yaw) * lean * heightMetres, heightMetres, Math.cos(yaw) * lean * heightMetres);
  thorn.radiusMetres = THORN.radiusMetres * girth;
  thorn.hookMetres = -0.5 * heightMetres;
  thorn.hookYaw = yaw;
  painter.holdGrowth(thorn);
}

/** From 0 to 1, overshooting on the way. */
export function springUp(share: number): number {
  return share < 0.6 ? smoothstep(0, 0.6, share) * 1.2 : lerp(1.2, 1, smoothstep(0.6, 1, share));
}
