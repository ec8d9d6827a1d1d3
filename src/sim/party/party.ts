import type { Fighter } from '../../content/fighter.ts';
import { HERO_KIND } from '../../content/load.ts';
import { radians, wrapAngle } from '../../core/maths.ts';
import type { Vec3 } from '../../core/vector.ts';
import { createCharacter } from '../character/create.ts';
import { Driver } from '../character/driver.ts';
import type { Intent } from '../intent.ts';
import type { Physics } from '../physics/physics.ts';
import { actorById } from '../state.ts';
import { standingPlace } from '../world/ground.ts';
import type { Site } from '../world/site.ts';
import type { PartyCommand } from './commands.ts';

/** The fighters of a level. */
export class Party {
  private readonly drivers: Driver[] = [];

  constructor(
    private readonly site: Site,
    physics: Physics,
  ) {
    const { state, content, level, landmarks } = site;
    const { at, yawDegrees } = level.start;
    const rules = content.fighters.get(HERO_KIND) as Fighter;
    const hero = createCharacter(state.nextId++, HERO_KIND, rules, content.stats);
    hero.strategy = 'playable';
    state.heroId = hero.id;
    state.characters.push(hero);
    Object.assign(landmarks.waking, { position: standingPlace(site, ...at), yaw: wrapAngle(radians(yawDegrees)) });
    this.drivers.push(new Driver(site, hero, physics.createMover(rules), landmarks.waking));
  }

  update(intent: Intent): void {
    for (let i = 0; i < this.drivers.length; i++) this.drivers[i].tick(intent);
  }

  teleport(feet: Vec3): void {
    this.drivers.find(({ character }) => character.id === this.site.state.heroId)?.teleport(feet);
  }

  /** A command that is refused throws before it changes anything. */
  obey({ id, strategy }: PartyCommand): void {
    const actor = actorById(this.site.state, id);
    if (!actor) throw new Error(`There is no actor with the id ${id}`);
    if (actor.type !== 'character') throw new Error(`Actor ${id} is a monster, which has no strategy`);
    actor.strategy = strategy;
  }
}
