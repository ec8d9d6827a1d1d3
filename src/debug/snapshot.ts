import { type Triple, toTriple } from '../core/vector.ts';
import { bagCounts } from '../sim/items/bag.ts';
import { type Actor, heroOf } from '../sim/state.ts';
import { kindOf, type WeatherKind } from '../sim/world/weather.ts';
import type { ConsoleHost } from './host.ts';

export interface ActorSnapshot {
  id: number;
  kind: string;
  position: Triple;
  yaw: number;
  hp: number;
  maxHp: number;
  state: string;
  auras: Record<string, number>;
}

export interface Snapshot {
  tick: number;
  level: string;
  paused: boolean;
  /** In hours. */
  time: number;
  weather: WeatherKind;
  wind: { yaw: number; strength: number };
  camera: { position: Triple; yaw: number; pitch: number };
  hero: ActorSnapshot & {
    element: string;
    blinkCharges: number;
    comboStep: number;
    stamina: number;
    energy: number;
    strategy: string;
    battle: boolean;
    grounded: boolean;
    enchant: string | null;
    target: number | null;
  };
  actors: ActorSnapshot[];
  cores: number;
  /** How many patches of grass are burning. */
  flames: number;
  route: Triple[] | null;
  ping: { position: Triple; reach: string; metres: number } | null;
  region: string | null;
  bag: Record<string, number>;
  coins: number;
}

function describe({ id, kind, position, yaw, health, stats, state, elements }: Actor): ActorSnapshot {
  const auras = Object.fromEntries(Object.entries(elements.auras).filter(([, gauge]) => gauge > 0));
  return { id, kind, position: toTriple(position), yaw, hp: health.hp, maxHp: stats.values.maxHp, state, auras };
}

/** The console's public picture of the game: a copy, which stays the same whatever the state's own shape. */
export function takeSnapshot({ game: { state }, camera }: ConsoleHost): Snapshot {
  const hero = heroOf(state);
  const { guide } = state;
  return {
    tick: state.tick,
    level: state.level,
    paused: state.paused,
    time: state.weather.hours,
    weather: kindOf(state.weather),
    wind: { yaw: state.weather.windYaw, strength: state.weather.windStrength },
    camera: { position: toTriple(camera.position), yaw: camera.yaw, pitch: camera.pitch },
    hero: {
      ...describe(hero),
      element: hero.element,
      blinkCharges: hero.blinkCharges.count,
      comboStep: hero.comboStep,
      stamina: hero.stamina,
      battle: hero.battleTicksLeft > 0,
      grounded: hero.grounded,
      energy: hero.energy,
      strategy: hero.strategy,
      enchant: hero.enchant,
      target: hero.targetId || null,
    },
    actors: [
      ...state.characters.filter((character) => character !== hero),
      ...state.monsters,
      ...state.village.people,
    ].map(describe),
    cores: state.elements.cores.length,
    flames: state.props.fire.flames.length,
    route: guide?.points.map(toTriple) ?? null,
    ping: guide && { position: toTriple(guide.goal), reach: guide.reach, metres: guide.metres },
    region: state.regionId,
    bag: bagCounts(state.progress),
    coins: state.progress.coins,
  };
}
