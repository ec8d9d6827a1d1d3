import type { Spot } from '../navigation/surface.ts';
import type { Reason } from '../probe.ts';
import type { Character, Monster, MonsterState } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Locomotion } from './locomotion.ts';
import type { Sensors } from './sensors.ts';

/** What a monster's states work with. */
export interface Mind {
  readonly site: Site;
  readonly sensors: Sensors;
  readonly locomotion: Locomotion;
  /** Scratch. */
  readonly spot: Spot;
  /** Leaves a monster's state and enters another. */
  change(monster: Monster, next: MonsterState, why: Reason): void;
}

/** One state of the monsters' state machine. */
export interface Behaviour {
  enter?(mind: Mind, monster: Monster): void;
  /** Sets the monster's velocity and facing for one tick, and changes its state if this one is over. */
  update(mind: Mind, monster: Monster): void;
  exit?(mind: Mind, monster: Monster): void;
}

/** Whether a character is one that monsters fight: alive, and not still waiting to be recruited. */
export function isFoe({ health, membership }: Character): boolean {
  return health.life === 'alive' && membership !== 'waiting';
}

/** Turns a monster from one foe to another. */
export function retarget({ probe }: Site, monster: Monster, { id }: Character, why: Reason): void {
  if (monster.targetId === id) return;
  probe?.note(monster, 'target', id, why);
  monster.targetId = id;
}

const THINK_TICKS = 10;

/** Looking and planning are done every few ticks, by different monsters in each. */
export function isThinking({ site }: Mind, monster: Monster): boolean {
  return (site.state.tick + monster.id) % THINK_TICKS === 0;
}
