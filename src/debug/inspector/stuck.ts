import { length2 } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { type Actor, heroOf, type WorldState } from '../../sim/state.ts';
import { STIR_METRES } from '../../sim/village/village.ts';
import { everyone, isVillager, routeOf } from './agents.ts';

export const CELL_METRES = 1;
const SAMPLE_TICKS = 30;
/** Between two samples, one that wants to walk and covers less than this is stuck. */
const CREEPING_METRES = 0.1;
/** One this near its goal has arrived. */
const ARRIVED_METRES = 1;

/** `blocked` wants to walk and gets nowhere. `cutOff` has no way to its target. */
export type Plight = 'blocked' | 'cutOff';

/** A square of ground where agents have been stuck. */
export interface HotSpot {
  /** Its middle, at the height of the last to be stuck there. */
  position: Vec3;
  seconds: number;
  /** Of the last to be stuck there. */
  kind: string;
  plight: Plight;
}

/** Where agents have been stuck, and for how long. */
export class StuckMap {
  readonly spots = new Map<string, HotSpot>();
  /** Goes up with every change. */
  version = 0;
  /** Where each who wanted to walk was at the last sample. */
  private walkers = new Map<number, Vec3>();

  /** Call after every tick. */
  sample(state: WorldState): void {
    if (state.tick % SAMPLE_TICKS !== 0) return;
    const walkers = new Map<number, Vec3>();
    for (const actor of everyone(state)) {
      if (isVillager(actor) && flatDistance(actor.position, heroOf(state).position) >= STIR_METRES) continue;
      const isCutOff = actor.type === 'monster' && actor.state === 'chase' && actor.unreachableTicks > 0;
      if (!wantsToWalk(actor)) {
        if (isCutOff) this.add(actor, 'cutOff');
        continue;
      }
      const before = this.walkers.get(actor.id);
      walkers.set(actor.id, { ...actor.position });
      if (before && flatDistance(before, actor.position) < CREEPING_METRES)
        this.add(actor, isCutOff ? 'cutOff' : 'blocked');
    }
    this.walkers = walkers;
  }

  /** For a level entered anew, whose ids mean other agents. */
  forgetAgents(): void {
    this.walkers.clear();
  }

  clear(): void {
    this.spots.clear();
    this.version += 1;
  }

  private add({ position: { x, y, z }, kind }: Actor, plight: Plight): void {
    const [column, row] = [Math.floor(x / CELL_METRES), Math.floor(z / CELL_METRES)];
    const key = `${column} ${row}`;
    const seconds = (this.spots.get(key)?.seconds ?? 0) + SAMPLE_TICKS * TICK_SECONDS;
    this.spots.set(key, {
      position: vec3((column + 0.5) * CELL_METRES, y, (row + 0.5) * CELL_METRES),
      seconds,
      kind,
      plight,
    });
    this.version += 1;
  }
}

function wantsToWalk(actor: Actor): boolean {
  if (actor.health.life !== 'alive' || actor.action.move || actor.state === 'hit' || actor.state === 'stunned')
    return false;
  if (actor.type === 'character') {
    const { stalledTicks, stroll } = actor.mind;
    const isStrolling = stroll !== null && stroll.way >= 0 && stroll.stalledTicks > 0;
    return stalledTicks > 0 || isStrolling || actor.control.wedgedTicks > 0;
  }
  const corners = routeOf(actor)?.corners;
  // A boss stands off with its last route still laid.
  if (!corners || (actor.rules.boss && actor.route.stalledTicks === 0)) return false;
  return length2(corners[0] - actor.position.x, corners[2] - actor.position.z) > ARRIVED_METRES;
}
