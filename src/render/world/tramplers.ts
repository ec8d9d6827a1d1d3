import { lerp } from '../../core/maths.ts';
import { flatDistance } from '../../core/vector.ts';
import { type Actor, heroOf, type WorldState } from '../../sim/state.ts';

const MAX_TRAMPLERS = 8;
const RADIUS_METRES = 1.1;
/** Monsters farther than this from the hero leave the grass alone; they press less as they near it. */
const RANGE_METRES = 14;

/** The characters and the monsters nearest the hero, who part the grass. */
export class Tramplers {
  /** Feet and radius, four numbers each. A radius of 0 is nobody. */
  readonly floats = new Float32Array(MAX_TRAMPLERS * 4);
  private readonly distances = new Float32Array(MAX_TRAMPLERS);

  update(state: WorldState, alpha: number): void {
    const hero = heroOf(state);
    this.floats.fill(0);
    this.distances.fill(RANGE_METRES);
    for (let i = 0; i < state.characters.length; i++) this.offer(state.characters[i], hero, alpha);
    for (let i = 0; i < state.village.people.length; i++) this.offer(state.village.people[i], hero, alpha);
    for (let i = 0; i < state.monsters.length; i++) this.offer(state.monsters[i], hero, alpha);
  }

  /** Takes the place of the farthest so far, if it is nearer. */
  private offer({ position, previousPosition }: Actor, hero: Actor, alpha: number): void {
    const { floats, distances } = this;
    const metres = flatDistance(position, hero.position);
    let slot = 0;
    for (let i = 1; i < MAX_TRAMPLERS; i++) if (distances[i] > distances[slot]) slot = i;
    if (metres >= distances[slot]) return;
    distances[slot] = metres;
    floats[slot * 4] = lerp(previousPosition.x, position.x, alpha);
    floats[slot * 4 + 1] = lerp(previousPosition.y, position.y, alpha);
    floats[slot * 4 + 2] = lerp(previousPosition.z, position.z, alpha);
    floats[slot * 4 + 3] = RADIUS_METRES * Math.min((RANGE_METRES - metres) / 4, 1);
  }
}
