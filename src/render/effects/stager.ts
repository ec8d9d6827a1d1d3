import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, flatDistance, type Vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { heroOf } from '../../sim/state.ts';
import type { Ink } from './paint/inks.ts';
import type { Painter } from './paint/painter.ts';
import type { Effect } from './paint/recipe.ts';
import { Ration } from './ration.ts';

/** Farther from the hero than this, nothing is shown. */
export const SHOWN_METRES = 45;
const SEED_STEP = 977;
const SEED_RANGE = 1_000_003;

export interface Staging {
  ink?: Ink;
  yaw?: number;
  scale?: number;
  /** The far end of beams. */
  end?: Vec3;
}

const PLAIN: Staging = {};

/** Decides which of the effects that the game calls for are played. */
export class Stager {
  private readonly rations = new Map<Effect, Ration>();
  private seed = 0;

  constructor(
    private readonly game: GameView,
    private readonly painter: Painter,
  ) {}

  /** Plays an effect from the start of a tick, unless it is far off or has had its share. */
  show(effect: Effect, position: Vec3, tick: number, staging = PLAIN): void {
    const seconds = tick * TICK_SECONDS;
    if (flatDistance(position, heroOf(this.game.state).position) > SHOWN_METRES) return;
    if (!this.rationOf(effect).allows(staging.end ?? position, seconds)) return;
    this.seed = (this.seed + SEED_STEP) % SEED_RANGE;
    const cue = this.painter.cueAt(position, seconds, this.seed);
    if (effect.some(isGrounded)) cue.groundHeight = this.painter.ground.below(position);
    cue.ink = staging.ink ?? cue.ink;
    cue.yaw = staging.yaw ?? cue.yaw;
    cue.scale = staging.scale ?? cue.scale;
    copyVec(cue.end, staging.end ?? position);
    this.painter.play(effect, cue);
  }

  private rationOf(effect: Effect): Ration {
    const ration = this.rations.get(effect) ?? new Ration(effect);
    this.rations.set(effect, ration);
    return ration;
  }
}

function isGrounded(layer: Effect[number]): boolean {
  return layer.grounded;
}
