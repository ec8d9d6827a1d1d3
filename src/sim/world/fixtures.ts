import type { LoadedLevel } from '../../content/content.ts';
import { type LevelObject, positionOf } from '../../content/level.ts';
import { radians } from '../../core/maths.ts';
import { distance } from '../../core/vector.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import { idsIn, type Progress, progressKey } from '../progress.ts';
import { isGone } from '../props/state.ts';
import type { Character, Fixture, WorldState } from '../state.ts';
import { lookOut } from './exploring.ts';
import { gather } from './gathering.ts';
import type { Site } from './site.ts';
import { touchWaystone } from './waystones.ts';

const WITHIN_METRES: Record<LevelObject['kind'], number> = {
  chest: 2.2,
  gate: 3,
  sign: 2.2,
  herb: 2.2,
  ore: 2.4,
  viewpoint: 3,
  waystone: 3.6,
};
const FARTHEST_METRES = Math.max(...Object.values(WITHIN_METRES));

export function createFixtures(level: LoadedLevel, progress: Progress): Fixture[] {
  const { openedChests, waystones, viewpoints, regrowing } = progress;
  const used = idsIn(level.name, [...openedChests, ...waystones, ...viewpoints, ...regrowing.map(({ key }) => key)]);
  return level.objects.map((rules) => ({
    rules,
    position: positionOf(rules, level.heightfield),
    yaw: radians(rules.yawDegrees),
    openedTick: used.has(rules.id) ? LONG_AGO_TICK : null,
  }));
}

/** Neither a gate nor a rest at an awakened waystone is a way out of a fight. */
function isUsable({ props }: WorldState, { rules, openedTick }: Fixture, character: Character): boolean {
  if (rules.kind === 'gate') return character.battleTicksLeft === 0;
  if (props.sealed.includes(rules.id) || isGone(props, rules)) return false;
  return openedTick === null || (rules.kind === 'waystone' && character.battleTicksLeft === 0);
}

/** The index of the nearest thing that a character could use, or -1. */
export function findPrompt({ state, landmarks: { fixtures: grid } }: Site, character: Character): number {
  let nearest = -1;
  let least = Infinity;
  for (let i = grid.search(character.position, FARTHEST_METRES) - 1; i >= 0; i--) {
    const fixture = state.fixtures[grid.found[i]];
    const metres = distance(fixture.position, character.position);
    if (metres > least || metres > WITHIN_METRES[fixture.rules.kind] || !isUsable(state, fixture, character)) continue;
    nearest = grid.found[i];
    least = metres;
  }
  return nearest;
}

export function interact(site: Site, index: number): void {
  const { state, events } = site;
  const fixture = state.fixtures[index];
  const { rules, position } = fixture;
  if (rules.kind === 'sign') {
    state.readingIndex = index;
    state.paused = true;
    events.emit({ type: 'signRead', tick: state.tick, id: rules.id });
    return;
  }
  if (rules.kind === 'gate') {
    events.emit({ type: 'gateUsed', tick: state.tick, level: rules.to });
    return;
  }
  const wasUsed = fixture.openedTick !== null;
  fixture.openedTick ??= state.tick;
  state.promptIndex = -1;
  if (rules.kind === 'waystone') touchWaystone(site, fixture, rules, wasUsed);
  else if (rules.kind === 'viewpoint') lookOut(site, rules, position);
  else if (rules.kind === 'chest') {
    state.progress.coins += rules.coins;
    state.progress.openedChests.push(progressKey(state.level, rules));
    events.emit({ type: 'chestOpened', tick: state.tick, id: rules.id, coins: rules.coins, position: { ...position } });
  } else gather(site, rules, position);
}
