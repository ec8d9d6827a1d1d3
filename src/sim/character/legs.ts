import { planOf } from '../../content/floor-plan.ts';
import { heightAt } from '../../content/heightfield.ts';
import { WADING_METRES } from '../../content/solids.ts';
import { length2 } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { isWithin } from '../../core/unboxed.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { markPose } from '../combat/body.ts';
import { GRAVITY } from '../combat/impact.ts';
import { spansHeights } from '../combat/shapes.ts';
import type { Mover } from '../physics/mover.ts';
import type { Actor, Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Displacement } from './events.ts';
import { depthOf } from './water.ts';

const SLIDE_METRES_PER_SECOND = 9;
/** How fast a character is eased out of a body that it overlaps. */
const SQUEEZE_METRES = 0.07;
/** Sliding less than this for so long means being caught in a crevice, which then counts as ground. */
const WEDGED = { metres: 0.01, ticks: 12 };
const RESTING_TICKS = 12;
const SAFE_EVERY_TICKS = 20;
/** Safe ground is dry, well back from where the water gets deep. */
const SAFE_DEPTH_METRES = -0.4;
/** Being this far under the terrain is past the controller's power to recover. */
const BURIED_METRES = 0.4;
/** How far inside the level's edge she is stopped. */
const BRINK_METRES = 0.5;
/** A drop of up to this, as off a boulder or over a brow, is taken in her stride. */
const STRIDE_DROP_METRES = 0.8;
const SETTLING = vec3(0, -0.2, 0);

const near: Actor[] = [];
/** Farther than any one step goes. Most villagers are ruled out by it, with no fraction to box. */
const BYSTANDER_METRES = 8;

const before = vec3();

/** Carries a character through the level: ground, slopes, platforms, other bodies, and the way back from the deep. */
export class Legs {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly mover: Mover,
  ) {}

  /** Moves with the platform underfoot. */
  ride(): void {
    const { position, control } = this.character;
    if (control.platformIndex < 0) return;
    const { position: now, previousPosition: was } = this.site.state.platforms[control.platformIndex];
    setVec(position, position.x + now.x - was.x, position.y + now.y - was.y, position.z + now.z - was.z);
  }

  /** Bends a level step so that it goes round other bodies. The party makes way for the one being played. */
  avoidBodies(step: Vec3): void {
    const { character } = this;
    const { position, rules } = character;
    const isPlayed = character.id === this.site.state.heroId;
    let outX = 0;
    let outZ = 0;
    const reachMetres = rules.radiusMetres + length2(step.x, step.z);
    const others = this.site.crowd.within(position, reachMetres, near);
    const { people } = this.site.state.village;
    for (let i = 0; i < people.length; i++) {
      if (!isWithin(people[i].position, position, BYSTANDER_METRES)) continue;
      if (isWithin(people[i].position, position, reachMetres + people[i].rules.radiusMetres)) others.push(people[i]);
    }
    for (const other of others) {
      if (isPlayed && other.type === 'character' && other.membership === 'member') continue;
      if (other === character || !spansHeights(other, position.y, position.y + rules.heightMetres)) continue;
      const metres = length2(position.x - other.position.x, position.z - other.position.z);
      const awayX = metres > 0 ? (position.x - other.position.x) / metres : 1;
      const awayZ = metres > 0 ? (position.z - other.position.z) / metres : 0;
      const room = metres - rules.radiusMetres - other.rules.radiusMetres;
      const excess = -(step.x * awayX + step.z * awayZ) - Math.max(room, 0);
      if (excess > 0) setVec(step, step.x + awayX * excess, 0, step.z + awayZ * excess);
      outX -= awayX * Math.min(room, 0);
      outZ -= awayZ * Math.min(room, 0);
    }
    const scale = SQUEEZE_METRES / Math.max(length2(outX, outZ), SQUEEZE_METRES);
    setVec(step, step.x + outX * scale, 0, step.z + outZ * scale);
  }

  /** Takes a level step, with the vertical velocity if airborne. */
  move(step: Vec3): void {
    const { character, mover } = this;
    const { position, velocity, control } = character;
    const walking = character.grounded;
    if (this.mayRest(step)) return;
    this.allowForSlope(step);
    this.keepInside(step);
    step.y = walking ? 0 : velocity.y * TICK_SECONDS;
    copyVec(before, position);
    mover.move(position, step, walking && control.wedgedTicks === 0);

    const { kind, normal, platformIndex } = mover.footing;
    const risen = position.y - before.y;
    const caught = kind === 'steep' && velocity.y <= 0 && risen > -WEDGED.metres;
    const heldUp = caught && (!walking || (control.wedgedTicks > 0 && step.x === 0 && step.z === 0));
    control.wedgedTicks = heldUp ? control.wedgedTicks + 1 : 0;
    character.grounded = velocity.y <= 0 && (kind === 'firm' || kind === 'edge' || control.wedgedTicks >= WEDGED.ticks);
    control.sliding = kind === 'steep' && !character.grounded;
    control.platformIndex = character.grounded ? platformIndex : -1;
    if (kind === 'firm' || control.sliding) copyVec(control.groundNormal, normal);
    else setVec(control.groundNormal, 0, 1, 0);

    if (control.sliding) velocity.y = Math.max(velocity.y, -SLIDE_METRES_PER_SECOND);
    const bumpsHead = kind === 'none' && step.y > WEDGED.metres && risen < step.y / 4;
    if (character.grounded || bumpsHead) velocity.y = 0;
  }

  /** In the air: whether what she has dropped and what is still below her come to no more than a long step. */
  isSteppingDown(): boolean {
    const { position, velocity } = this.character;
    const dropped = (velocity.y * velocity.y) / (2 * GRAVITY);
    const below = position.y - this.site.terrain.groundBelow(position.x, position.y, position.z);
    return dropped + below <= STRIDE_DROP_METRES;
  }

  /** Takes out of a step whatever would leave the level. */
  keepInside(step: Vec3): void {
    const { position } = this.character;
    const limit = this.site.level.landscape.sizeMetres / 2 - BRINK_METRES;
    if (Math.abs(position.x + step.x) > limit && position.x * step.x > 0) step.x = 0;
    if (Math.abs(position.z + step.z) > limit && position.z * step.z > 0) step.z = 0;
  }

  /** Remembers safe ground, and returns there from outside the world. */
  keepSafe(): void {
    const { character, site } = this;
    const { position, control } = character;
    const { heightfield, landscape } = site.level;
    const outside = Math.max(Math.abs(position.x), Math.abs(position.z)) > landscape.sizeMetres / 2;
    const buried = position.y < heightAt(heightfield, position.x, position.z) - BURIED_METRES;
    const isSafe = character.grounded && this.mover.footing.kind === 'firm' && control.platformIndex < 0;
    const swallowed = landscape.interior && planOf(landscape.interior).swallows(position);
    if (outside || buried || swallowed) this.place(control.safePosition, 'rescue');
    else if (isSafe && depthOf(site, character) < SAFE_DEPTH_METRES && site.state.tick % SAFE_EVERY_TICKS === 0)
      copyVec(control.safePosition, position);
  }

  /** Takes her feet off the ground, to climb or swim. */
  lift(): void {
    const { character } = this;
    this.forgetGround();
    character.grounded = false;
    character.control.airTicks = character.rules.jump.graceTicks + 1;
  }

  /** Puts her back on her feet where she is, if there is ground under them. */
  alight(): void {
    const { character, mover } = this;
    mover.move(character.position, SETTLING, false);
    character.velocity.y = 0;
    character.grounded = mover.footing.kind === 'firm' || mover.footing.kind === 'edge';
    if (character.grounded) character.control.airTicks = 0;
  }

  /** Stands the character somewhere at once. */
  place(feet: Vec3, cause: Displacement | null): void {
    const { character, site } = this;
    copyVec(character.position, feet);
    if (depthOf(site, character) <= WADING_METRES) copyVec(character.control.safePosition, feet);
    setVec(character.velocity, 0, 0, 0);
    setVec(character.shove, 0, 0, 0);
    this.forgetGround();
    character.grounded = true;
    markPose(character);
    if (cause) site.events.emit({ type: 'teleported', tick: site.state.tick, actor: character.id, cause });
  }

  /** A companion who stands on firm ground feels for it only now and then. */
  private mayRest(step: Vec3): boolean {
    const { id, grounded, control } = this.character;
    const { heroId, tick } = this.site.state;
    const isStill = step.x === 0 && step.z === 0 && grounded && control.platformIndex < 0;
    return isStill && id !== heroId && this.mover.footing.kind === 'firm' && (tick + id) % RESTING_TICKS !== 0;
  }

  private forgetGround(): void {
    const { control } = this.character;
    setVec(control.groundNormal, 0, 1, 0);
    control.sliding = false;
    control.wedgedTicks = 0;
    control.platformIndex = -1;
  }

  /** A steep face cannot be pushed up. On a gentle one the controller loses speed twice over, and is given one loss back. */
  private allowForSlope(step: Vec3): void {
    const { groundNormal: normal, sliding } = this.character.control;
    const into = step.x * normal.x + step.z * normal.z;
    if (into >= 0) return;
    if (sliding) {
      const share = into / (normal.x * normal.x + normal.z * normal.z);
      setVec(step, step.x - normal.x * share, 0, step.z - normal.z * share);
    } else {
      const scale = length2(1, into / length2(step.x, step.z) / normal.y);
      setVec(step, step.x * scale, 0, step.z * scale);
    }
  }
}
