import { length2, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, copyVec, distance, vec3 } from '../../core/vector.ts';
import { depthOf } from '../../sim/character/water.ts';
import type { GameView } from '../../sim/game-view.ts';
import type { Character } from '../../sim/state.ts';
import { pointOn } from './bodies.ts';
import { FOOTFALL } from './looks/movement.ts';
import { CHURN, FLOUNDERING, GRIT, RIPPLE, SKID, SLIPSTREAM, WAKE } from './looks/traversal.ts';
import type { Painter } from './paint/painter.ts';
import type { Effect } from './paint/recipe.ts';
import type { Stager } from './stager.ts';

interface Trail {
  effect: Effect;
  everyTicks: number;
}

const TRAILS = {
  dust: { effect: FOOTFALL, everyTicks: 8 },
  skid: { effect: SKID, everyTicks: 4 },
  grit: { effect: GRIT, everyTicks: 34 },
  ripples: { effect: RIPPLE, everyTicks: 45 },
  wake: { effect: WAKE, everyTicks: 13 },
  churn: { effect: CHURN, everyTicks: 8 },
  floundering: { effect: FLOUNDERING, everyTicks: 12 },
} satisfies Record<string, Trail>;

const METRES_PER_SECOND = { wake: 0.8, churn: 3.6, dust: 5.5 };
/** Between these depths, her body breaks the surface. */
const WET_METRES = { from: 0.1, to: 1.8 };
/** After a long step by hand, older ones would be over anyway. */
const CATCH_UP_TICKS = 40;

const point = vec3();
const staging = { yaw: 0 };

/** What a character leaves behind as she goes: dust, grit, a wake, or lines of wind. */
export class Trails {
  private drawnTick: number;

  constructor(
    private readonly game: GameView,
    private readonly painter: Painter,
    private readonly stager: Stager,
  ) {
    this.drawnTick = game.state.tick;
  }

  paint(alpha: number): void {
    const { characters, tick } = this.game.state;
    for (let i = 0; i < characters.length; i++) {
      const character = characters[i];
      const depth = depthOf(this.game, character);
      const isWet = depth > WET_METRES.from && depth < WET_METRES.to;
      const trail = isWet ? wetTrail(character) : dryTrail(character);
      if (trail) this.lay(trail, character, isWet ? depth : 0);
      if (character.state === 'glide') this.paintSlipstream(character, alpha);
    }
    this.drawnTick = tick;
  }

  private lay({ effect, everyTicks }: Trail, { position, velocity, yaw }: Character, liftMetres: number): void {
    const { tick } = this.game.state;
    for (let past = Math.max(this.drawnTick, tick - CATCH_UP_TICKS); past < tick; past++) {
      if (past % everyTicks !== 0) continue;
      addScaled(copyVec(point, position), velocity, (past - tick) * TICK_SECONDS);
      if (liftMetres > 0) point.y = position.y + liftMetres;
      staging.yaw = yaw;
      this.stager.show(effect, point, past, staging);
    }
  }

  private paintSlipstream(character: Character, alpha: number): void {
    const { id, velocity, stateTicks, yaw, rules } = character;
    const startSeconds = (this.game.state.tick - stateTicks) * TICK_SECONDS;
    const cue = this.painter.cueAt(pointOn(point, character, 0, alpha), startSeconds, id);
    copyVec(cue.velocity, velocity);
    cue.yaw = yaw;
    cue.density = smoothstep(0.5, 1, length2(velocity.x, velocity.z) / rules.glide.metresPerSecond);
    this.painter.hold(SLIPSTREAM, cue);
  }
}

function wetTrail({ velocity, traversal }: Character): Trail {
  if (traversal.feat === 'drown') return TRAILS.floundering;
  const speed = length2(velocity.x, velocity.z);
  if (speed > METRES_PER_SECOND.churn) return TRAILS.churn;
  return speed > METRES_PER_SECOND.wake ? TRAILS.wake : TRAILS.ripples;
}

function dryTrail({ state, animation, grounded, velocity, position, previousPosition }: Character): Trail | null {
  if (animation.clip === 'slide') return TRAILS.skid;
  if (animation.clip === 'climb') return distance(position, previousPosition) > 0 ? TRAILS.grit : null;
  const runs = grounded && (state === 'run' || state === 'sprint');
  return runs && length2(velocity.x, velocity.z) >= METRES_PER_SECOND.dust ? TRAILS.dust : null;
}
