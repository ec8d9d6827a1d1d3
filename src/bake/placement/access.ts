import type { Heightfield } from '../../content/heightfield.ts';
import type { Level } from '../../content/level.ts';
import type { GroundPlan } from './ground-plan.ts';
import { Reach, type Traveller } from './reach.ts';

const WALKABLE_WITHIN_METRES = 2;

type Place = readonly [x: number, z: number];

/** Which places of a level can be stood at, and which the hero can get to from its start. */
export class Access {
  /** The labels of the walkable ground at the start. */
  private readonly home: number[];
  /** Slow to make, and needed only for a place that no walk leads to. */
  private reach?: Reach;

  constructor(
    private readonly level: Level,
    private readonly heightfield: Heightfield,
    private readonly plan: GroundPlan,
    private readonly hero: Traveller,
  ) {
    this.home = this.componentsNear(level.start.at);
  }

  isWalkable(at: Place): boolean {
    return this.componentsNear(at).length > 0;
  }

  /** By any means, and then so far up whatever stands there. */
  canReach(at: Place, upMetres = 0): boolean {
    const { level, home } = this;
    // Its mechanisms are the way about a shrine, and the terrain says nothing of them.
    if (level.shrine) return true;
    if (upMetres === 0 && this.componentsNear(at).some((component) => home.includes(component))) return true;
    this.reach ??= new Reach(this.heightfield, level.landscape.waterLevelMetres, this.hero, this.plan.cornersOf(home));
    return this.reach.reaches(...at, upMetres);
  }

  private componentsNear([x, z]: Place): number[] {
    return this.plan.componentsNear(x, z, WALKABLE_WITHIN_METRES);
  }
}
