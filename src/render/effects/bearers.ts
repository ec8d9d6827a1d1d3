import { Frustum, Matrix4, type PerspectiveCamera, Sphere } from 'three';
import { length2 } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { flatDistance, setVec, vec3 } from '../../core/vector.ts';
import { type Actor, CORPSE_TICKS, heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { bodyScale, pointOn } from './bodies.ts';
import { DEATH, STUNNED } from './looks/blows.ts';
import { FOOTFALL } from './looks/movement.ts';
import { AURA_LOOKS } from './looks/reactions.ts';
import type { Painter } from './paint/painter.ts';
import { SHOWN_METRES, type Stager } from './stager.ts';

const AURAS = Object.entries(AURA_LOOKS).map(([name, full]) => ({
  name: name as keyof typeof AURA_LOOKS,
  full,
  thin: full.slice(0, 1),
}));

/** Up to this many auras in view are drawn in full; more of them share the same number of sprites. */
const FULL_AURAS = 12;
const AURA_METRES = 30;
const AURA_SEED_STEP = 17;
const ABOVE_HEAD_METRES = 0.12;
const PUFF_TICK = CORPSE_TICKS / 2;
const DUSTY_METRES_PER_SECOND = 5.5;
const FOOTFALL_TICKS = 8;
/** After a long step by hand, older footfalls would be over anyway. */
const CATCH_UP_TICKS = 24;

const point = vec3();

/** What clings to creatures or follows from their state: auras, stars, dust and the puff of a fading corpse. */
export class Bearers {
  private readonly frustum = new Frustum();
  private readonly projection = new Matrix4();
  private readonly sphere = new Sphere();
  private aurasInView = 0;
  private density = 1;
  private drawnTick: number;

  constructor(
    private readonly painter: Painter,
    private readonly stager: Stager,
    startTick: number,
  ) {
    this.drawnTick = startTick;
  }

  paint(state: WorldState, camera: PerspectiveCamera, alpha: number): void {
    this.projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.projection);
    const { characters, monsters, tick } = state;
    this.aurasInView = 0;
    for (let i = 0; i < monsters.length; i++) if (this.showsAura(monsters[i], camera)) this.aurasInView++;
    this.density = 1;
    for (let i = 0; i < characters.length; i++) {
      this.paintBody(characters[i], camera, alpha);
      this.raiseDust(characters[i], tick);
    }
    this.density = Math.min(FULL_AURAS / this.aurasInView, 1);
    const focus = heroOf(state).position;
    for (let i = 0; i < monsters.length; i++) {
      const monster = monsters[i];
      const plain = !monster.elements.active && monster.state !== 'stunned';
      if (monster.state === 'dead') this.puffCorpse(monster, tick);
      if (plain || flatDistance(monster.position, focus) > SHOWN_METRES) continue;
      this.paintBody(monster, camera, alpha);
    }
    this.drawnTick = tick;
  }

  private showsAura({ elements, position, rules }: Actor, camera: PerspectiveCamera): boolean {
    if (!elements.active || flatDistance(position, camera.position) > AURA_METRES) return false;
    this.sphere.center.copy(position);
    this.sphere.radius = rules.heightMetres;
    return this.frustum.intersectsSphere(this.sphere);
  }

  private paintBody(actor: Actor, camera: PerspectiveCamera, alpha: number): void {
    const { painter } = this;
    if (actor.state === 'stunned') {
      const cue = painter.cueAt(pointOn(point, actor, 1, alpha), 0, actor.id);
      cue.position.y += ABOVE_HEAD_METRES;
      cue.endSeconds = painter.seconds + 1;
      painter.hold(STUNNED, cue);
    }
    if (!this.showsAura(actor, camera)) return;
    const cue = painter.cueAt(pointOn(point, actor, 0.5, alpha), -1, 0);
    cue.endSeconds = Infinity;
    cue.scale = bodyScale(actor);
    cue.density = this.density;
    for (let i = 0; i < AURAS.length; i++) {
      const { name, full, thin } = AURAS[i];
      cue.seed = (actor.id * AURAS.length + i) * AURA_SEED_STEP;
      if (actor.elements.auras[name] > 0) painter.hold(this.density < 1 ? thin : full, cue);
    }
  }

  private puffCorpse(monster: Monster, tick: number): void {
    const puffTick = tick - (monster.stateTicks - PUFF_TICK);
    if (puffTick <= this.drawnTick || puffTick > tick) return;
    this.stager.show(DEATH, monster.position, puffTick - 1, { scale: bodyScale(monster) });
  }

  private raiseDust({ position, velocity, grounded, state, yaw }: Actor, tick: number): void {
    const running = state === 'run' || state === 'sprint';
    if (!running || !grounded || length2(velocity.x, velocity.z) < DUSTY_METRES_PER_SECOND) return;
    for (let past = Math.max(this.drawnTick, tick - CATCH_UP_TICKS); past < tick; past++) {
      if (past % FOOTFALL_TICKS !== 0) continue;
      const seconds = (tick - past) * TICK_SECONDS;
      setVec(point, position.x - velocity.x * seconds, position.y, position.z - velocity.z * seconds);
      this.stager.show(FOOTFALL, point, past, { yaw });
    }
  }
}
