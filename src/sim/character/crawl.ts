import { heightAt } from '../../content/heightfield.ts';
import { atan2, cos, length2, sin } from '../../core/maths.ts';
import { addScaled, alongYaw, copyVec, lerpVec, normalise, setVec, vec3 } from '../../core/vector.ts';
import type { Grip } from '../physics/grip.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';

/** A face whose normal points further down than this is a ceiling. */
export const CEILING_UP = -0.6;
/** A ceiling is climbed round if there is open air above a point one of these distances out, as at an eave. */
const EAVE = { outMetres: [0.5, 1, 1.5, 2], airMetres: 1 };
/** How far off a face may fall away in one step and still be held. */
const HOLD_METRES = 0.45;
/** A normal with less of it level than this says nothing of which way the face looks. */
const NEARLY_LEVEL = 0.35;
/** The share of the way that her body turns to the face each tick. It evens out facets, and the two sides of a crack. */
const TURN_SHARE = 0.14;

const [left, upwards, step, inwards, point] = [vec3(), vec3(), vec3(), vec3(), vec3()];

/** Carries a climber over the solids. Her capsule rolls along them, which takes it round any corner. */
export class Crawl {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly grip: Grip,
  ) {}

  /** Goes some way along the face, at an angle from straight up towards her left. False if nothing is left to hold. */
  move(angle: number, metres: number): boolean {
    const { character, grip } = this;
    const { position, traversal } = character;
    const { contact } = traversal;
    this.findAxes();
    addScaled(addScaled(setVec(step, 0, 0, 0), upwards, cos(angle) * metres), left, sin(angle) * metres);
    if (grip.slide(position, step) && this.mayTurnOnTo(cos(angle))) copyVec(contact, grip.normal);
    const holds = this.cling();
    position.y = Math.max(position.y, heightAt(this.site.level.heightfield, position.x, position.z));
    return holds;
  }

  /** Turns her body a little further towards what she holds. */
  face(): void {
    const { character } = this;
    const { contact, face } = character.traversal;
    if (length2(contact.x, contact.z) < NEARLY_LEVEL) return;
    normalise(lerpVec(face, face, contact, TURN_SHARE));
    character.yaw = atan2(-face.x, -face.z);
  }

  private findAxes(): void {
    const { contact, face } = this.character.traversal;
    const { x, z } = length2(contact.x, contact.z) < NEARLY_LEVEL ? face : contact;
    normalise(setVec(left, -z, 0, x));
    const { x: nx, y: ny, z: nz } = contact;
    normalise(setVec(upwards, -left.z * ny, left.z * nx - left.x * nz, left.x * ny));
  }

  private mayTurnOnTo(rise: number): boolean {
    const { position, rules, yaw } = this.character;
    if (this.grip.normal.y > CEILING_UP) return true;
    for (let i = 0; i < EAVE.outMetres.length && rise > 0; i++) {
      addScaled(copyVec(point, position), alongYaw(inwards, yaw), -EAVE.outMetres[i]).y += rules.heightMetres / 2;
      copyVec(step, point).y += rules.heightMetres / 2 + EAVE.airMetres;
      if (this.site.terrain.sweep(point, step, 0) === 1) return true;
    }
    return false;
  }

  private cling(): boolean {
    const { position, traversal } = this.character;
    const { contact } = traversal;
    const gap = this.grip.reach(position, setVec(inwards, -contact.x, -contact.y, -contact.z), HOLD_METRES);
    if (gap === null) return false;
    addScaled(position, inwards, gap);
    copyVec(contact, this.grip.normal);
    return true;
  }
}
