import type { Species } from '../../content/species.ts';
import type { Modifier } from '../../content/stats.ts';
import { Pool, restore, sweep } from '../../core/pool.ts';
import { randomInteger } from '../../core/random.ts';
import { fractional } from '../../core/unboxed.ts';
import { copyVec, vec3 } from '../../core/vector.ts';
import { blankBody, LONG_AGO_TICK, markPose } from '../combat/body.ts';
import { addModifiers, initStats } from '../combat/stats.ts';
import type { Spot } from '../navigation/surface.ts';
import type { Monster } from '../state.ts';
import type { Site } from '../world/site.ts';

export const MAX_MONSTERS = 5000;
const HP_PER_LEVEL = 0.12;
const DAMAGE_PER_LEVEL = 0.08;
const ELITE_MODIFIERS: readonly Modifier[] = [
  { stat: 'maxHp', operation: 'multiply', value: 2.5 },
  { stat: 'damage', operation: 'multiply', value: 1.25 },
];

function blankMonster(): Monster {
  return Object.assign(blankBody(), {
    type: 'monster',
    rules: null as unknown as Species,
    team: 'monsters',
    elite: false,
    element: null,
    bareTicks: 0,
    shield: 'none',
    shieldTicksLeft: 0,
    barrier: { element: null, breaksTo: 'any', strength: 0, fullStrength: 0, ticksLeft: 0 },
    exposedTicksLeft: 0,
    weaknessReadyTick: 0,
    enraged: false,
    hoverMetres: 0,
    campIndex: -1,
    home: vec3(),
    homeYaw: 0,
    bornTick: 0,
    engaged: false,
    poise: 0,
    steadfastTicksLeft: 0,
    slowTicksLeft: 0,
    groundHeight: 0,
    waitTicksLeft: 0,
    hasTurn: false,
    lastTurnTick: LONG_AGO_TICK,
    ringYaw: 0,
    ringMetres: 0,
    canReach: true,
    unreachableTicks: 0,
    attackIndex: 0,
    moveIndex: 0,
    attackReadyTicks: [],
    route: { region: 0, corners: [], goal: vec3(), stalledTicks: 0 },
  } satisfies Partial<Monster>);
}

const BLANK = blankMonster();
const BLANK_TEXT = JSON.stringify(BLANK);
// Given this many fields one at a time, an object becomes a hash table, which slows every loop and boxes every number.
// Parsing makes each in one piece, and all of one shape.
const pool = new Pool<Monster>(() => {
  const monster: Monster = JSON.parse(BLANK_TEXT);
  for (const part of [monster.elements.auras, monster.barrier]) fractional(part);
  fractional(monster.health, 'hp', 'damageShare');
  return fractional(monster, 'yaw', 'previousYaw', 'homeYaw', 'hoverMetres', 'poise', 'ringYaw', 'ringMetres');
});

export interface Birth {
  kind: string;
  home: Spot;
  yaw: number;
  level: number;
  campIndex: number;
  elite?: boolean;
}

/** Takes a monster from the pool, wholly reset, and stands it at its home. */
export function spawnMonster(site: Site, birth: Birth): Monster {
  const monster = pool.take();
  site.state.monsters.push(monster);
  return bringToLife(site, monster, site.state.nextId++, birth);
}

function bringToLife(site: Site, monster: Monster, id: number, birth: Birth): Monster {
  const { state, content } = site;
  const { kind, home, yaw, level, campIndex } = birth;
  const species = content.species.get(kind) as Species;
  const rules = (birth.elite && species.elite) || species;
  restore(monster, BLANK);
  monster.id = id;
  monster.kind = kind;
  monster.rules = rules;
  monster.elite = rules !== species;
  monster.element = rules.element ?? null;
  monster.hoverMetres = rules.hoverMetres;
  monster.level = level;
  monster.campIndex = campIndex;
  monster.yaw = yaw;
  monster.homeYaw = yaw;
  monster.bornTick = state.tick;
  monster.poise = rules.poise;
  monster.waitTicksLeft = randomInteger(state.random.monsters, ...rules.idleTicks);
  for (const _ of rules.attacks) monster.attackReadyTicks.push(0);
  site.navigator.place(monster, home);
  copyVec(monster.home, home.position);
  monster.position.y += monster.hoverMetres;
  markPose(monster);
  site.crowd.invalidate();

  initStats(monster.stats, rules.stats, content.stats);
  if (level > 1) addModifiers(site, monster, 'level', levelModifiers(level));
  if (monster.elite) addModifiers(site, monster, 'elite', ELITE_MODIFIERS);
  monster.health.hp = monster.stats.values.maxHp;
  monster.health.ward = rules.temper === 'inert' ? 'undying' : 'none';
  site.events.emit({ type: 'spawned', tick: state.tick, actor: monster.id });
  return monster;
}

function levelModifiers(level: number): Modifier[] {
  return [
    { stat: 'maxHp', operation: 'multiply', value: 1 + HP_PER_LEVEL * (level - 1) },
    { stat: 'damage', operation: 'multiply', value: 1 + DAMAGE_PER_LEVEL * (level - 1) },
  ];
}

/** Returns monsters to the pool. */
export function despawn(site: Site, isGone: (monster: Monster) => boolean): void {
  sweep(site.state.monsters, isGone, pool);
  site.crowd.invalidate();
}
