import { type BaseStats, type Modifier, STATS, type Stat, type StatRules } from '../../content/stats.ts';
import { clamp } from '../../core/maths.ts';
import { sweep } from '../../core/pool.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Actor, Stats } from '../state.ts';

function eachStat(): Record<Stat, number> {
  return Object.fromEntries(STATS.map((stat) => [stat, 0])) as Record<Stat, number>;
}

export function createStats(): Stats {
  return { base: eachStat(), applied: [], values: eachStat() };
}

/** Starts a body's stats afresh, announcing nothing. */
export function initStats(stats: Stats, own: BaseStats, limits: StatRules): void {
  for (const stat of STATS) {
    stats.base[stat] = own[stat] ?? limits[stat].base;
    stats.values[stat] = workOut(stats, stat, limits);
  }
}

/** Always worked out from the base, so a modifier comes off exactly. */
function workOut({ base, applied }: Stats, stat: Stat, limits: StatRules): number {
  let value = base[stat];
  for (const { modifiers } of applied) {
    for (const modifier of modifiers) {
      if (modifier.stat !== stat) continue;
      if (modifier.operation === 'add') value += modifier.value;
      else if (modifier.operation === 'multiply') value *= modifier.value;
      else value = modifier.value;
    }
  }
  return clamp(value, limits[stat].min, limits[stat].max);
}

function refresh({ state, content, events }: Battlefield, actor: Actor): void {
  const { stats, health } = actor;
  for (const stat of STATS) {
    const value = workOut(stats, stat, content.stats);
    if (value === stats.values[stat]) continue;
    stats.values[stat] = value;
    if (stat === 'maxHp') health.hp = Math.min(health.hp, value);
    events.emit({ type: 'statChanged', tick: state.tick, target: actor.id, stat, value });
  }
}

/** Applies a source's modifiers, for good if `ticks` is 0. A source that is there already is renewed in its place. */
export function addModifiers(
  field: Battlefield,
  actor: Actor,
  source: string,
  modifiers: readonly Modifier[],
  ticks = 0,
): void {
  const entry = { source, modifiers, untilTick: ticks > 0 ? field.state.tick + ticks : 0 };
  const { applied } = actor.stats;
  const index = applied.findIndex((each) => each.source === source);
  applied[index < 0 ? applied.length : index] = entry;
  refresh(field, actor);
}

/** Applies a source's modifiers for good and before all others, so that a buff multiplies what they add. */
export function setFirstModifiers(
  field: Battlefield,
  actor: Actor,
  source: string,
  modifiers: readonly Modifier[],
): void {
  const { applied } = actor.stats;
  sweep(applied, (entry) => entry.source === source);
  if (modifiers.length > 0) applied.unshift({ source, modifiers, untilTick: 0 });
  refresh(field, actor);
}

export function removeModifiers(field: Battlefield, actor: Actor, source: string): void {
  sweep(actor.stats.applied, (entry) => entry.source === source);
  refresh(field, actor);
}

/** Takes off the timed modifiers that run out by a tick. */
export function expireModifiers(field: Battlefield, actor: Actor, byTick: number): void {
  const { applied } = actor.stats;
  for (let i = applied.length - 1; i >= 0; i--) {
    if (applied[i].untilTick > 0 && applied[i].untilTick <= byTick) removeModifiers(field, actor, applied[i].source);
  }
}
