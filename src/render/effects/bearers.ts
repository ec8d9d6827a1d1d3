import { type PerspectiveCamera, Sphere } from 'three';
import type { Element } from '../../content/elements.ts';
import { vec3 } from '../../core/vector.ts';
import type { Aura } from '../../sim/elements/state.ts';
import type { Actor, Monster, WorldState } from '../../sim/state.ts';
import { Sight } from '../sight.ts';
import { bodyScale, pointOn } from './bodies.ts';
import { DEATH, STUNNED } from './looks/blows.ts';
import { AURA_LOOKS } from './looks/reactions.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue, Effect } from './paint/recipe.ts';
import type { Stager } from './stager.ts';
import { paintTraits, showsTraits } from './traits.ts';

type Looks = Record<Exclude<Aura, 'fuel'>, Effect>;

const THIN_LOOKS: Looks = { ...AURA_LOOKS };
for (const name of Object.keys(AURA_LOOKS) as (keyof Looks)[]) THIN_LOOKS[name] = AURA_LOOKS[name].slice(0, 1);

const THIN_STARS = STUNNED.slice(1);

/** Up to this many bearers in view are drawn in full; more of them share the same number of sprites. */
const FULL_BEARERS = 12;
/** Those near the camera keep at least this share. */
const NEAR = { metres: 9, density: 0.5 };
const SEEN_METRES = 30;
/** Among more bearers than this, only those so near are drawn. The icons over the rest tell their auras. */
const THRONG = { bearers: 48, metres: 13 };
const LARGEST_AURA = 2;
const BEARER_SEED_STEP = 8;
const ABOVE_HEAD_METRES = 0.03;

const point = vec3();

/** The aura that a body already shows: the element that it is made of, or its barrier's. */
function ownAura(actor: Actor): Element | null {
  if (actor.type !== 'monster') return null;
  return actor.barrier.element ?? (actor.rules.traits.elemental ? actor.element : null);
}

function showsAura(actor: Actor): boolean {
  const { active, auras } = actor.elements;
  if (!active) return false;
  const own = ownAura(actor);
  return (
    auras.quicken > 0 ||
    auras.burning > 0 ||
    (auras.water > 0 && own !== 'water') ||
    (auras.fire > 0 && own !== 'fire') ||
    (auras.grass > 0 && own !== 'grass') ||
    (auras.lightning > 0 && own !== 'lightning')
  );
}

/** What clings to creatures or follows from their state: auras, traits, stars and the puff of a fading corpse. */
export class Bearers {
  private readonly sight = new Sight();
  private readonly sphere = new Sphere();
  /** The first `seenCount` are those in view with something on them. */
  private readonly seen: Actor[] = [];
  private seenCount = 0;

  constructor(
    private readonly painter: Painter,
    private readonly stager: Stager,
    private readonly camera: PerspectiveCamera,
    private drawnTick: number,
  ) {}

  paint({ characters, monsters, tick }: WorldState, alpha: number): void {
    this.sight.lookThrough(this.camera);
    this.seenCount = 0;
    for (let i = 0; i < characters.length; i++) this.look(characters[i]);
    for (let i = 0; i < monsters.length; i++) {
      if (monsters[i].state === 'dead') this.puffCorpse(monsters[i], tick);
      else this.look(monsters[i]);
    }
    const share = Math.min(FULL_BEARERS / this.seenCount, 1);
    for (let i = 0; i < this.seenCount; i++) {
      const actor = this.seen[i];
      if (this.seenCount > THRONG.bearers && this.isLostInThrong(actor)) continue;
      if (actor.state === 'stunned') this.paintStars(actor, alpha);
      if (showsAura(actor)) this.paintAuras(actor, alpha);
      if (actor.type === 'monster' && showsTraits(actor)) paintTraits(this.painter, actor, tick, alpha, share);
    }
    this.drawnTick = tick;
  }

  private look(actor: Actor): void {
    const isMarked = showsAura(actor) || actor.state === 'stunned';
    if (!isMarked && !(actor.type === 'monster' && showsTraits(actor))) return;
    const { center } = this.sphere;
    center.x = actor.position.x;
    center.y = actor.position.y;
    center.z = actor.position.z;
    this.sphere.radius = actor.rules.heightMetres;
    const seenMetres = SEEN_METRES * Math.max(bodyScale(actor) / LARGEST_AURA, 1);
    if (center.distanceToSquared(this.camera.position) > seenMetres * seenMetres) return;
    if (this.sight.seesBall(this.sphere)) this.seen[this.seenCount++] = actor;
  }

  private isLostInThrong(actor: Actor): boolean {
    if (actor.type !== 'monster' || actor.barrier.element) return false;
    const x = actor.position.x - this.camera.position.x;
    const z = actor.position.z - this.camera.position.z;
    return x * x + z * z > THRONG.metres * THRONG.metres;
  }

  private paintStars(actor: Actor, alpha: number): void {
    const cue = this.painter.cueAt(pointOn(point, actor, 1, alpha), 0, actor.id);
    cue.position.y += ABOVE_HEAD_METRES;
    this.painter.hold(this.seenCount > FULL_BEARERS ? THIN_STARS : STUNNED, cue);
  }

  private paintAuras(actor: Actor, alpha: number): void {
    const crowded = actor.type === 'monster' && this.seenCount > FULL_BEARERS;
    const looks = crowded ? THIN_LOOKS : AURA_LOOKS;
    const { auras } = actor.elements;
    const own = ownAura(actor);
    const cue = this.painter.cueAt(pointOn(point, actor, 0.5, alpha), -1, actor.id * BEARER_SEED_STEP);
    cue.scale = bodyScale(actor);
    // On a giant they are spread over it, and no larger than on a large monster.
    if (cue.scale > LARGEST_AURA) {
      cue.spread = cue.scale / LARGEST_AURA;
      cue.scale = LARGEST_AURA;
    }
    const isNear = this.camera.position.distanceToSquared(point) < NEAR.metres * NEAR.metres;
    if (crowded) cue.density = Math.max(FULL_BEARERS / this.seenCount, isNear ? NEAR.density : 0);
    if (auras.water > 0 && own !== 'water') this.holdAura(looks.water, cue);
    if (auras.grass > 0 && own !== 'grass') this.holdAura(looks.grass, cue);
    if (auras.quicken > 0) this.holdAura(looks.quicken, cue);
    if (auras.lightning > 0 && own !== 'lightning') this.holdAura(looks.lightning, cue);
    if (auras.burning > 0) this.holdAura(looks.burning, cue);
    else if (auras.fire > 0 && own !== 'fire') this.holdAura(looks.fire, cue);
  }

  private holdAura(look: Effect, cue: Cue): void {
    this.painter.hold(look, cue);
    cue.seed += 1;
  }

  private puffCorpse(monster: Monster, tick: number): void {
    const puffTick = tick - (monster.stateTicks - (monster.rules.corpseTicks >> 1));
    if (puffTick <= this.drawnTick || puffTick > tick) return;
    this.stager.show(DEATH, monster.position, puffTick - 1, { scale: bodyScale(monster) });
  }
}
