import type { LoadedLevel } from '../../content/content.ts';
import { type LevelObject, positionOf } from '../../content/level.ts';
import { radians } from '../../core/maths.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import type { Offers } from '../party/prompts.ts';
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

/** Chests, gates, signs and the like, by their indices. */
export function fixtureOffers(site: Site): Offers {
  const { state, landmarks } = site;
  return {
    kind: 'fixture',
    list(leader, offer) {
      const grid = landmarks.fixtures;
      for (let i = grid.search(leader.position, FARTHEST_METRES + 1) - 1; i >= 0; i--) {
        const fixture = state.fixtures[grid.found[i]];
        if (isUsable(state, fixture, leader)) offer(grid.found[i], fixture.position, WITHIN_METRES[fixture.rules.kind]);
      }
    },
    words(index) {
      const { rules, openedTick } = state.fixtures[index];
      const name = 'item' in rules ? `item.${rules.item}` : '';
      return { label: openedTick === null ? `prompt.${rules.kind}` : 'prompt.rest', name, icon: rules.kind };
    },
    use: (index) => interact(site, index),
  };
}

function interact(site: Site, index: number): void {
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
    if (state.quests.lockedGates.includes(rules.id))
      events.emit({ type: 'gateRefused', tick: state.tick, id: rules.id });
    else events.emit({ type: 'gateUsed', tick: state.tick, level: rules.to });
    return;
  }
  const wasUsed = fixture.openedTick !== null;
  fixture.openedTick ??= state.tick;
  if (rules.kind === 'waystone') touchWaystone(site, fixture, rules, wasUsed);
  else if (rules.kind === 'viewpoint') lookOut(site, rules, position);
  else if (rules.kind === 'chest') {
    state.progress.coins += rules.coins;
    state.progress.openedChests.push(progressKey(state.level, rules));
    events.emit({ type: 'chestOpened', tick: state.tick, id: rules.id, coins: rules.coins, position: { ...position } });
  } else gather(site, rules, position);
}
