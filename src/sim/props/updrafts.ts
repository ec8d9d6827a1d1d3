import { smoothstep } from '../../core/maths.ts';
import { Pool, sweep } from '../../core/pool.ts';
import { copyVec, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { WorldState } from '../state.ts';
import type { Updraft } from './state.ts';

/** The lift dies away over this much of a column's top, and beyond its side. */
const FADE_METRES = { top: 2.5, side: 1 };
/** A column reaches this far below its foot, for sloping ground. */
const SUNK_METRES = 3;

export interface UpdraftRules {
  radiusMetres: number;
  heightMetres: number;
  /** How fast the air rises. A glider sinks through it at its usual rate. */
  metresPerSecond: number;
  ticks: number;
}

const pool = new Pool<Updraft>(() => ({
  position: vec3(),
  radiusMetres: 0,
  heightMetres: 0,
  metresPerSecond: 0,
  startTick: 0,
  endTick: 0,
  cause: 'wind',
}));

/** How fast the air is rising at a point, in metres a second. */
export function updraftAt({ props: { updrafts } }: Pick<WorldState, 'props'>, position: Vec3): number {
  let lift = 0;
  for (let i = 0; i < updrafts.length; i++) {
    const { position: foot, radiusMetres, heightMetres, metresPerSecond } = updrafts[i];
    const outside = flatDistance(foot, position) - radiusMetres;
    if (outside >= FADE_METRES.side || position.y < foot.y - SUNK_METRES) continue;
    const headroom = foot.y + heightMetres - position.y;
    const share = smoothstep(FADE_METRES.side, 0, outside) * smoothstep(0, FADE_METRES.top, headroom);
    lift = Math.max(lift, metresPerSecond * share);
  }
  return lift;
}

/** Raises a column of air from a point on the ground. Raising one again where it stands sets its time afresh. */
export function raiseUpdraft(
  { props: { updrafts }, tick }: Pick<WorldState, 'props' | 'tick'>,
  position: Vec3,
  rules: UpdraftRules,
  cause: Updraft['cause'] = 'wind',
): void {
  let index = updrafts.length - 1;
  while (index >= 0 && flatDistance(updrafts[index].position, position) > 0) index--;
  const updraft = index < 0 ? pool.take() : updrafts[index];
  if (index < 0) {
    updraft.startTick = tick;
    updrafts.push(updraft);
  }
  copyVec(updraft.position, position);
  updraft.radiusMetres = rules.radiusMetres;
  updraft.heightMetres = rules.heightMetres;
  updraft.metresPerSecond = rules.metresPerSecond;
  updraft.endTick = tick + rules.ticks;
  updraft.cause = cause;
}

let nowTick = 0;
const isOver = (updraft: Updraft): boolean => updraft.endTick <= nowTick;

export function expireUpdrafts({ props, tick }: WorldState): void {
  nowTick = tick;
  sweep(props.updrafts, isOver, pool);
}
