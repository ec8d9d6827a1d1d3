import type { LoadedLevel } from '../../content/content.ts';
import { type LevelObject, positionOf } from '../../content/level.ts';
import { radians } from '../../core/maths.ts';
import { distance } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import type { Progress } from '../progress.ts';
import type { Character, Fixture } from '../state.ts';

const WITHIN_METRES = 2.2;

const progressKey = (level: string, { id }: LevelObject): string => `${level}/${id}`;

export function createFixtures(level: LoadedLevel, { openedChests }: Progress): Fixture[] {
  return level.objects.map((rules) => ({
    rules,
    position: positionOf(rules, level.heightfield),
    yaw: radians(rules.yawDegrees),
    openedTick: openedChests.includes(progressKey(level.name, rules)) ? LONG_AGO_TICK : null,
  }));
}

/** The index of the nearest thing that a character could use, or -1. */
export function findPrompt({ state: { fixtures } }: Battlefield, character: Character): number {
  let nearest = -1;
  let least = WITHIN_METRES;
  for (let index = 0; index < fixtures.length; index++) {
    const metres = distance(fixtures[index].position, character.position);
    if (metres > least || fixtures[index].openedTick !== null) continue;
    nearest = index;
    least = metres;
  }
  return nearest;
}

export function interact({ state, events }: Battlefield, index: number): void {
  const fixture = state.fixtures[index];
  const { rules, position } = fixture;
  if (rules.kind === 'sign') {
    state.readingIndex = index;
    state.paused = true;
    events.emit({ type: 'signRead', tick: state.tick, id: rules.id });
    return;
  }
  fixture.openedTick = state.tick;
  state.promptIndex = -1;
  if (rules.kind !== 'chest') return;
  state.progress.coins += rules.coins;
  state.progress.openedChests.push(progressKey(state.level, rules));
  events.emit({ type: 'chestOpened', tick: state.tick, id: rules.id, coins: rules.coins, position: { ...position } });
}
