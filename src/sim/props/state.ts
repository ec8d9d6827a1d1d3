import type { Content, LoadedLevel } from '../../content/content.ts';
import type { LevelObject } from '../../content/level.ts';
import { homeOf, type PropRules, propsOf } from '../../content/placed-props.ts';
import type { PoolRules, SignalRules } from '../../content/props.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import { type Bearer, createElementalState } from '../elements/state.ts';
import { idsIn, type Progress } from '../progress.ts';

/** A thing with traits. Its id is below 0, so it is never taken for an actor. */
export interface Prop extends Bearer {
  readonly index: number;
  readonly rules: PropRules;
  readonly home: Vec3;
  readonly previousPosition: Vec3;
  readonly velocity: Vec3;
  /** `on` is lit, charged, grown, turning, pressed or powered; `gone` is burnt or broken. Signals read both as on. */
  phase: 'off' | 'on' | 'gone';
  phaseTick: number;
  /** Until it goes off, or comes back. 0 is never. */
  ticksLeft: number;
  /** How long it has burnt, and how long its fuse has left (0 while that is not lit). */
  burntTicks: number;
  fuseTicksLeft: number;
  /** Until it passes its charge on. */
  relayTicksLeft: number;
  blowsTaken: number;
  struckTick: number;
  /** The tick at which the latest charge to reach it set out, so that none goes round for ever. */
  chargeTick: number;
  /** How long a lift has run. */
  travelledTicks: number;
  /** On a rail: the stop that it is at or making for, the one that it left, and when it was last sent on. */
  stop: number;
  lastStop: number;
  pushTick: number;
  /** How long it has been left alone, away from how it began. */
  idleTicks: number;
  /** Who last set it off, and gets the credit for what it does. */
  sourceId: number;
  /** Part of a solved puzzle: it stays as it is. */
  settled: boolean;
  /** Whether it is among `PropsState.awake`. */
  awake: boolean;
}

export interface Signal {
  rules: SignalRules;
  on: boolean;
  /** Solved, or part of a puzzle that is: it stays as it is. */
  settled: boolean;
  /** How many of its `order` have come on in turn, or -1 just after a wrong step. */
  step: number;
  /** Of its time limit, or of its lingering. 0 while neither runs. */
  ticksLeft: number;
}

export interface PoolState {
  rules: PoolRules;
  surfaceMetres: number;
  previousSurfaceMetres: number;
  /** The height that its surface is making for. */
  goalMetres: number;
}

/** A column of rising air. */
export interface Updraft {
  /** The middle of its foot. */
  position: Vec3;
  radiusMetres: number;
  heightMetres: number;
  metresPerSecond: number;
  startTick: number;
  endTick: number;
  /** Fire has flames and embers of its own; the others are drawn as wind. */
  cause: 'fire' | 'wind';
}

/** A burning cell of dry grass. */
export interface Flame {
  /** The index of a sample of the heightfield. */
  cell: number;
  position: Vec3;
  litTick: number;
  endTick: number;
  /** A gust that it was fanned by, in breezes along x and z. It passes some on. */
  gustX: number;
  gustZ: number;
  sourceId: number;
}

export interface FireState {
  flames: Flame[];
  /** Burnt cells, oldest first, each with the `growthTicks` at which it burnt. */
  scorchedCells: number[];
  scorchedTicks: number[];
  /** Counts the ticks in which no grass burns. Nothing grows back meanwhile, so a fire runs out of fuel. */
  growthTicks: number;
}

export interface PropsState {
  all: Prop[];
  /** The indices of the props that have something going on. The others cost nothing. */
  awake: number[];
  signals: Signal[];
  /** The ids of the chests that cannot be opened yet. */
  sealed: string[];
  pools: PoolState[];
  /** The water's height outside the pools. */
  seaMetres: number;
  updrafts: Updraft[];
  fire: FireState;
  /** The index of the prop that the hero's skills aim at while she has no target, or -1. */
  markedIndex: number;
  /** Lightning runs through water at most once before this tick. */
  surgeReadyTick: number;
}

export function firstPhase({ on }: PropRules): Prop['phase'] {
  return on ? 'on' : 'off';
}

/** The stop of its rail at which a prop is placed, or -1. */
export function firstStop({ at, traits }: PropRules): number {
  return traits.railed?.stops.findIndex(([x, z]) => x === at[0] && z === at[1]) ?? -1;
}

function createProp(rules: PropRules, index: number, { heightfield, landscape }: LoadedLevel): Prop {
  const home = homeOf(rules, heightfield, landscape.waterLevelMetres);
  return {
    id: -1 - index,
    index,
    rules,
    home,
    position: { ...home },
    previousPosition: { ...home },
    velocity: vec3(),
    elements: createElementalState(),
    phase: firstPhase(rules),
    phaseTick: LONG_AGO_TICK,
    ticksLeft: 0,
    burntTicks: 0,
    fuseTicksLeft: 0,
    relayTicksLeft: 0,
    blowsTaken: 0,
    struckTick: LONG_AGO_TICK,
    chargeTick: LONG_AGO_TICK,
    travelledTicks: 0,
    stop: firstStop(rules),
    lastStop: firstStop(rules),
    pushTick: LONG_AGO_TICK,
    idleTicks: 0,
    sourceId: 0,
    settled: false,
    awake: false,
  };
}

export function createPropsState(content: Content, level: LoadedLevel, progress: Progress): PropsState {
  const unsealed = idsIn(level.name, [...progress.props.solved, ...progress.openedChests]);
  return {
    all: propsOf(level, content.props).map((rules, index) => createProp(rules, index, level)),
    awake: [],
    signals: level.signals.map((rules) => ({ rules, on: false, settled: false, step: 0, ticksLeft: 0 })),
    sealed: level.objects.flatMap((each) =>
      each.kind === 'chest' && each.when && !unsealed.has(each.id) ? each.id : [],
    ),
    pools: level.pools.map((rules) => ({
      rules,
      surfaceMetres: rules.surfaceMetres,
      previousSurfaceMetres: rules.surfaceMetres,
      goalMetres: rules.surfaceMetres,
    })),
    seaMetres: level.landscape.waterLevelMetres,
    updrafts: [],
    fire: { flames: [], scorchedCells: [], scorchedTicks: [], growthTicks: 0 },
    markedIndex: -1,
    surgeReadyTick: 0,
  };
}

/** Whether a level object that carries traits has burnt or broken, and not yet come back. */
export function isGone({ all }: PropsState, { id, traits }: LevelObject): boolean {
  for (let i = all.length - 1; traits && i >= 0; i--) if (all[i].rules.id === id) return all[i].phase === 'gone';
  return false;
}

/** The prop that the hero's skills aim at while she has no target. */
export function markedProp({ props }: { props: PropsState }): Prop | undefined {
  return props.markedIndex < 0 ? undefined : props.all[props.markedIndex];
}

/** It throws if the level has no prop with that id. */
export function propNamed({ props }: { props: PropsState }, id: string): Prop {
  const prop = props.all.find(({ rules }) => rules.id === id);
  if (!prop) throw new Error(`There is no prop "${id}"`);
  return prop;
}
