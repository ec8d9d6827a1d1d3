import type { PlatformRules } from '../../content/level.ts';
import { lerp, smoothstep } from '../../core/maths.ts';
import { copyVec, setVec, vec3 } from '../../core/vector.ts';
import type { Platform, WorldState } from '../state.ts';

export function createPlatform(rules: PlatformRules): Platform {
  return { rules, position: vec3(...rules.from), previousPosition: vec3(...rules.from) };
}

/** How far along its way something is that waits, travels, waits and returns. */
export function shuttleShare(tick: number, pauseTicks: number, travelTicks: number): number {
  const legTicks = pauseTicks + travelTicks;
  const along = smoothstep(pauseTicks, legTicks, tick % legTicks);
  return Math.floor(tick / legTicks) % 2 === 0 ? along : 1 - along;
}

/** Each platform's place is a function of the tick alone. */
export function movePlatforms({ platforms, tick }: WorldState): void {
  for (let i = 0; i < platforms.length; i++) {
    const { position, previousPosition, rules } = platforms[i];
    const { from, to, pauseTicks, travelTicks } = rules;
    // A raft's or a lift's deck has no timetable: its prop moves it.
    if (travelTicks === 0) continue;
    const share = shuttleShare(tick, pauseTicks, travelTicks);
    copyVec(previousPosition, position);
    setVec(position, lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share));
  }
}
