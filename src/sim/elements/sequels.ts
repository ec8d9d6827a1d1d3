import { Pool, shorten } from '../../core/pool.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { actorById } from '../state.ts';
import { copySource, createSource, type HarmingReaction, type Sequel, type Source } from './state.ts';

const spare = new Pool<Sequel>(() => ({
  step: 'damage',
  reaction: 'overloaded',
  dueTick: 0,
  source: createSource(),
  bearerId: 0,
  origin: vec3(),
  position: vec3(),
  direction: 0,
  gauge: 0,
}));

/** Carries out a sequel that has come due. */
export type Landing = (field: Battlefield, sequel: Sequel) => void;

/** Plans a step at a bearer or a core. The caller may go on to set its direction and gauge. */
export function schedule(
  field: Battlefield,
  reaction: HarmingReaction,
  step: Sequel['step'],
  delayTicks: number,
  source: Source,
  at: { readonly id: number; readonly position: Vec3 },
): Sequel {
  const { elements } = field.state;
  const sequel = spare.take();
  sequel.step = step;
  sequel.reaction = reaction;
  sequel.dueTick = elements.clock + delayTicks;
  copySource(sequel.source, source);
  sequel.bearerId = at.id;
  copyVec(sequel.origin, at.position);
  copyVec(sequel.position, at.position);
  sequel.direction = 0;
  sequel.gauge = 0;
  elements.sequels.push(sequel);
  return sequel;
}

/** Moves the sequels along with their bearers, and lands those that are due in the order that they were planned. */
export function runSequels(field: Battlefield, land: Landing): void {
  const { sequels, clock } = field.state.elements;
  let kept = 0;
  // A landing may plan more, which this loop then reaches.
  for (let i = 0; i < sequels.length; i++) {
    const sequel = sequels[i];
    const bearer = actorById(field.state, sequel.bearerId);
    if (bearer) copyVec(sequel.position, bearer.position);
    if (sequel.dueTick > clock) {
      sequels[kept++] = sequel;
      continue;
    }
    land(field, sequel);
    spare.release(sequel);
  }
  shorten(sequels, kept);
}
