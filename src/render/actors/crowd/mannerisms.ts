import { ACTIVE_PHASE } from '../../../content/moves.ts';
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Monster } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import { isMenacing } from '../menace.ts';
import type { Instance } from './instance.ts';
import type { Face } from './repertoire.ts';

// What is laid over a monster's clip. Nothing here has memory: it follows from the state and the time.

const BIRTH_SECONDS = 0.4;
/** Shares of a corpse's time. */
const DISSOLVE = { from: 0.58, to: 0.97, shrink: 0.25 };
const FALLEN_SHARE = 0.25;
const FLASH = { seconds: 0.1, strength: 0.42 };
const WINCE_SECONDS = 0.3;
const FLINCH = { seconds: 0.5, lean: 0.24, squash: 0.1, wobblesPerSecond: 4.5 };
const SHIVER = { metres: 0.028, perSecond: 23 };
/** Shares of the wind-up: the glow builds from the first, and is at its height from the second. */
const WARNING = { from: 0.1, full: 0.85 };
/** The scatter of sizes within a species, so that a pack is not one figure many times. */
const SIZE_SCATTER = 0.04;
/** A boss is struck several times a second and fills the screen, so it takes only these shares of a flash and a flinch. */
const BOSS = { flash: 0.3, flinch: 0.1, dissolveFrom: 0.72 };

/** The last blow: the yaw along which it pushed, and how much of a full flash and flinch it earns. */
export interface Push {
  yaw: number;
  force: number;
}

export function faceOf(monster: Monster, seconds: number): Face {
  const { state, action, health } = monster;
  if (state === 'dead') return monster.stateTicks < monster.rules.corpseTicks / 4 ? 'hurt' : 'dead';
  if (state === 'hit') return 'hurt';
  if (state === 'attack' && action.stage !== 'recovery') return 'fierce';
  if (!monster.rules.boss && seconds - health.lastHurtTick * TICK_SECONDS < WINCE_SECONDS) return 'hurt';
  if (state === 'stunned') return 'dazed';
  const isRoused = monster.rules.boss ? monster.engaged : state === 'chase';
  return isRoused || state === 'attack' ? 'angry' : 'calm';
}

/** Fades a monster in when it is born and out when it is dead. One that the level starts with is simply there. */
export function comeAndGo(out: Instance, monster: Monster, frame: Frame): void {
  const { boss, corpseTicks } = monster.rules;
  const ageSeconds = monster.bornTick > 0 ? frame.seconds - monster.bornTick * TICK_SECONDS : BIRTH_SECONDS;
  out.opacity = 1;
  out.tilt = 0;
  if (!boss) out.scale *= 1 + SIZE_SCATTER * Math.sin(monster.id * GOLDEN_ANGLE);
  if (ageSeconds >= BIRTH_SECONDS && monster.state !== 'dead') return;

  const born = smoothstep(0, BIRTH_SECONDS, ageSeconds);
  const deadShare = monster.state === 'dead' ? (monster.stateTicks + frame.alpha) / corpseTicks : 0;
  const gone = smoothstep(boss ? BOSS.dissolveFrom : DISSOLVE.from, DISSOLVE.to, deadShare);
  out.opacity = born * (1 - gone);
  if (boss) return;
  out.tilt = smoothstep(0, FALLEN_SHARE, deadShare);
  out.scale *= lerp(0.7, 1, born) * (1 - gone * DISSOLVE.shrink);
}

/** The flash, the wobble away from a blow, the shiver of a hit-stop, and the glow of a wind-up. */
export function react(out: Instance, monster: Monster, push: Push, frame: Frame): void {
  const hurtSeconds = Math.max(frame.seconds - monster.health.lastHurtTick * TICK_SECONDS, 0);
  out.flash = monster.action.move ? -warningOf(monster, frame.alpha) : 0;
  out.leanX = out.leanZ = out.stretch = 0;
  if (hurtSeconds >= FLINCH.seconds) return;

  const { boss, weight } = monster.rules;
  const flash = FLASH.strength * push.force * (boss ? BOSS.flash : 1) * smoothstep(FLASH.seconds, 0, hurtSeconds);
  if (flash > 0.05) out.flash = flash;
  const x = Math.sin(push.yaw);
  const z = Math.cos(push.yaw);
  const left = 1 - hurtSeconds / FLINCH.seconds;
  const give = boss ? BOSS.flinch : 1 / Math.sqrt(weight);
  const wobble = push.force * give * left * left * Math.cos(hurtSeconds * FLINCH.wobblesPerSecond * TAU);
  out.leanX = x * wobble * FLINCH.lean;
  out.leanZ = z * wobble * FLINCH.lean;
  out.stretch = -wobble * FLINCH.squash;
  if (monster.hitStopTicksLeft === 0) return;
  const shiver = SHIVER.metres * Math.sin(frame.seconds * SHIVER.perSecond * TAU);
  out.position.x += z * shiver;
  out.position.z -= x * shiver;
}

function warningOf({ action, animation }: Monster, alpha: number): number {
  if (!isMenacing(action.move) || action.stage === 'recovery') return 0;
  const phase = lerp(animation.previousPhase, animation.phase, alpha);
  return (
    smoothstep(WARNING.from, WARNING.full, phase / ACTIVE_PHASE.from) *
    smoothstep(ACTIVE_PHASE.to, ACTIVE_PHASE.from, phase)
  );
}
