import { Pool } from '../../core/pool.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, actorById, heroOf } from '../../sim/state.ts';
import { isCompanion } from '../actors/companion.ts';
import { bodyScale, inkOf, pointOn } from './bodies.ts';
import type { Ink } from './paint/inks.ts';
import type { Painter } from './paint/painter.ts';
import type { Effect, Layer } from './paint/recipe.ts';
import { Ration } from './ration.ts';

/** Farther from the hero than this, nothing is shown. */
export const SHOWN_METRES = 45;
/** What an unplayed companion does is drawn this much smaller or thinner, to leave the screen to the player. */
export const COMPANION_SHARE = 0.55;
/** The player is taken to be watching this far in front of her. */
const WATCHED_METRES = 2.5;
/** So few requests keep their order, which is also the order of painting. */
const FEW_REQUESTS = 8;
/** When a crowd reacts, copies of an effect keep this far apart, or they would all pile up on the hero. */
const CROWD = { requests: 60, gapMetres: 3 };
const SEED_STEP = 977;
const SEED_RANGE = 1_000_003;

export interface Staging {
  ink?: Ink;
  yaw?: number;
  scale?: number;
  spread?: number;
  /** The far end of beams. */
  end?: Vec3;
  /** It shows where a blow has struck, so it has a larger ration. */
  vital?: boolean;
}

interface Request extends Required<Staging> {
  effect: Effect;
  position: Vec3;
  /** From where the player is watching. */
  squareMetres: number;
}

const PLAIN: Staging = {};
const onBody = { ink: 'physical' as Ink, yaw: 0, scale: 1 };
const point = vec3();

function createRequest(): Request {
  return {
    effect: [],
    position: vec3(),
    end: vec3(),
    ink: 'physical',
    yaw: 0,
    scale: 1,
    spread: 1,
    vital: false,
    squareMetres: 0,
  };
}

const nearestFirst = (a: Request, b: Request): number => Math.sign(a.squareMetres - b.squareMetres);
const isGrounded = (layer: Layer): boolean => layer.grounded;

/** Gathers the effects that one tick calls for, and spends each one's ration on those nearest the hero. */
export class Stager {
  private readonly rations = new Map<Effect, Ration>();
  private readonly spare = new Pool(createRequest);
  private readonly requests: Request[] = [];
  private tick = 0;
  private seed = 0;

  constructor(
    readonly game: GameView,
    private readonly painter: Painter,
  ) {}

  /** Asks for an effect from the start of a tick. */
  show(effect: Effect, position: Vec3, tick: number, staging = PLAIN): void {
    if (effect.length === 0) return;
    if (tick !== this.tick) this.flush();
    this.tick = tick;
    const hero = heroOf(this.game.state);
    const x = position.x - hero.position.x - Math.sin(hero.yaw) * WATCHED_METRES;
    const z = position.z - hero.position.z - Math.cos(hero.yaw) * WATCHED_METRES;
    if (x * x + z * z > SHOWN_METRES * SHOWN_METRES) return;
    const request = this.spare.take();
    request.effect = effect;
    request.squareMetres = x * x + z * z;
    request.ink = staging.ink ?? 'physical';
    request.yaw = staging.yaw ?? 0;
    request.scale = staging.scale ?? 1;
    request.spread = staging.spread ?? 1;
    request.vital = staging.vital ?? false;
    copyVec(request.position, position);
    copyVec(request.end, staging.end ?? position);
    this.requests.push(request);
  }

  /** Asks for an effect on a body, from 0 at its feet to 1 at its top. It takes the body's size, yaw and ink. */
  showOn(effect: Effect, id: number, heightShare: number, tick: number, staging = PLAIN): void {
    const actor = this.actor(id);
    if (!actor) return;
    onBody.ink = staging.ink ?? inkOf(actor);
    onBody.yaw = staging.yaw ?? actor.yaw;
    onBody.scale = staging.scale ?? bodyScale(actor);
    this.show(effect, pointOn(point, actor, heightShare), tick, onBody);
  }

  isCompanion(id: number): boolean {
    return isCompanion(this.game.state, id);
  }

  /** How large to draw what an actor does. */
  shareOf(id: number): number {
    return this.isCompanion(id) ? COMPANION_SHARE : 1;
  }

  actor(id: number): Actor | undefined {
    return actorById(this.game.state, id);
  }

  /** Plays what has been asked for, as far as the rations go. */
  flush(): void {
    const { requests } = this;
    if (requests.length === 0) return;
    if (requests.length > FEW_REQUESTS) requests.sort(nearestFirst);
    const seconds = this.tick * TICK_SECONDS;
    const gapMetres = requests.length > CROWD.requests ? CROWD.gapMetres : 0;
    for (let i = 0; i < requests.length; i++) {
      if (this.rationOf(requests[i]).allows(requests[i].end, seconds, gapMetres)) this.play(requests[i], seconds);
      this.spare.release(requests[i]);
    }
    requests.length = 0;
  }

  private play({ effect, position, end, ink, yaw, scale, spread }: Request, seconds: number): void {
    this.seed = (this.seed + SEED_STEP) % SEED_RANGE;
    const cue = this.painter.cueAt(position, seconds, this.seed);
    if (effect.some(isGrounded)) cue.groundHeight = this.painter.ground.below(position);
    cue.ink = ink;
    cue.yaw = yaw;
    cue.scale = scale;
    cue.spread = spread;
    copyVec(cue.end, end);
    this.painter.play(effect, cue);
  }

  private rationOf({ effect, vital }: Request): Ration {
    const ration = this.rations.get(effect) ?? new Ration(effect, vital);
    this.rations.set(effect, ration);
    return ration;
  }
}
