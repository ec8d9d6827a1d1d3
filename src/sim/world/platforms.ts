import type { PlatformRules } from '../../content/level.ts';
import { lerp, smoothstep } from '../../core/maths.ts';
import { copyVec, setVec, vec3 } from '../../core/vector.ts';
import type { Platform, WorldState } from '../state.ts';

export function createPlatform(rules: PlatformRules): Platform {
  return { rules, position: vec3(...rules.from), previousPosition: vec3(...rules.from) };
}

/** Each platform waits, travels, waits and returns, as a function of the tick alone. */
export function movePlatforms({ platforms, tick }: WorldState): void {
  for (let i = 0; i < platforms.length; i++) {
    const { position, previousPosition, rules } = platforms[i];
    const { from, to, pauseTicks, travelTicks } = rules;
    const legTicks = pauseTicks + travelTicks;
    const along = smoothstep(pauseTicks, legTicks, tick % legTicks);
    const share = Math.floor(tick / legTicks) % 2 === 0 ? along : 1 - along;
    copyVec(previousPosition, position);
    setVec(position, lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share));
  }
}
