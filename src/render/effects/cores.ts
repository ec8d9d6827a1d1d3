import type { ReactionRules } from '../../content/reactions.ts';
import { smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { fractional } from '../../core/unboxed.ts';
import { copyVec, type Vec3 } from '../../core/vector.ts';
import type { Core, ElementalField, Sequel } from '../../sim/elements/state.ts';
import { CORE, SHOT, SHOT_TAIL } from './looks/reactions.ts';
import { createGrowth } from './paint/growths.ts';
import type { Painter } from './paint/painter.ts';
import { springUp } from './thorns.ts';

/** It floats clear of the grass. */
const BUD = { hoverMetres: 0.28, heightMetres: 0.54, radiusMetres: 0.2, bobMetres: 0.04, sproutSeconds: 0.3 };
/** Over its last moments it swells and throbs ever faster. */
const RIPE_SECONDS = 1.5;
const SHOT_ARCH_METRES = 2;
const SHOT_SWERVE_METRES = 1.2;
const SHOT_LANDS_METRES = 0.7;
const MOST_SHOTS = 5;
const TAIL_LINKS = 10;
const TAIL_SHARE = 0.025;

/** How far along a shot is. Passed as an argument, the fraction would be put on the heap for each link. */
const flight = fractional({ share: 0 });
/** Likewise for a core. */
const ripening = fractional({ age: 0, secondsLeft: 0 });
const bud = createGrowth('bud', 'grass');

/** The cores on the ground, and those that Hyperbloom has sent flying. */
export function paintCores(painter: Painter, field: ElementalField, rules: ReactionRules, alpha: number): void {
  const { cores, sequels } = field;
  const clock = field.clock - 1 + alpha;
  for (let i = 0; i < cores.length; i++) {
    ripening.secondsLeft = (cores[i].burstTick - clock) * TICK_SECONDS;
    ripening.age = rules.bloom.coreLifeTicks * TICK_SECONDS - ripening.secondsLeft;
    paintCore(painter, cores[i]);
  }
  for (let i = 0, shots = 0; i < sequels.length && shots < MOST_SHOTS; i++) {
    if (sequels[i].reaction !== 'hyperbloom') continue;
    shots += 1;
    paintShot(painter, sequels[i], 1 - (sequels[i].dueTick - clock) / rules.hyperbloom.flightTicks);
  }
}

function paintCore(painter: Painter, { id, position }: Core): void {
  const { age, secondsLeft } = ripening;
  const ripeness = smoothstep(RIPE_SECONDS, 0, secondsLeft);
  const throb = 0.5 + 0.5 * Math.sin(age * 4 + ripeness * ripeness * 22);
  const size = springUp(age / BUD.sproutSeconds) * (1 + ripeness * 0.25 + throb * (0.04 + ripeness * 0.12));
  if (size <= 0) return;
  const hover = BUD.hoverMetres + Math.sin(age * 3 + id) * BUD.bobMetres;
  copyVec(bud.foot, position).y += hover;
  bud.axis.y = BUD.heightMetres * size;
  bud.radiusMetres = BUD.radiusMetres * size;
  bud.glow = 0.3 + throb * (0.2 + 0.5 * ripeness);
  painter.holdGrowth(bud);
  const cue = painter.cueAt(bud.foot, 0, id);
  cue.startSeconds = painter.seconds - age;
  cue.position.y += BUD.heightMetres / 3;
  cue.scale = size;
  painter.hold(CORE, cue);
}

function paintShot(painter: Painter, shot: Sequel, share: number): void {
  const cue = painter.cueAt(shot.origin, 0, shot.dueTick);

  // The links overlap a little, so that a bend shows no gap.
  for (let link = 0; link < TAIL_LINKS && share > link * TAIL_SHARE; link++) {
    flight.share = share - link * TAIL_SHARE;
    alongFlight(cue.end, shot);
    flight.share -= 1.1 * TAIL_SHARE;
    alongFlight(cue.position, shot);
    cue.scale = 1 - link / TAIL_LINKS;
    painter.hold(SHOT_TAIL, cue);
  }
  flight.share = share;
  alongFlight(cue.position, shot);
  cue.scale = 1;
  painter.hold(SHOT, cue);
}

/** It leaps up and aside, hangs, then dives. Where it began decides the side, so that a volley fans out. */
function alongFlight(out: Vec3, { origin, position }: Sequel): Vec3 {
  const t = Math.min(Math.max(flight.share, 0), 1);
  const arch = 1 - (2 * t - 1) ** 4;
  const side = (origin.x + origin.z) * 7;
  const dive = t * t * t;
  out.x = origin.x + (position.x - origin.x) * dive + Math.sin(side + t * 3) * SHOT_SWERVE_METRES * arch;
  out.y =
    origin.y +
    (position.y - origin.y) * dive +
    SHOT_LANDS_METRES +
    SHOT_ARCH_METRES * arch * (0.6 + 0.4 * Math.sin(t * Math.PI));
  out.z = origin.z + (position.z - origin.z) * dive + Math.cos(side + t * 3) * SHOT_SWERVE_METRES * arch;
  return out;
}
