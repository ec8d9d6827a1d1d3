import { releaseFrame } from '../../content/moves.ts';
import { lerp } from '../../core/maths.ts';
import type { Monster, WorldState } from '../../sim/state.ts';
import { isMenacing } from '../actors/menace.ts';
import { ink } from './inks.ts';
import type { Quads } from './quads.ts';
import type { Screen } from './screen.ts';

/** Ticks before the blow. The glint is over by the time to parry or blink, so that it works as a cue. */
const GLINT_TICKS = { from: 24, to: 6 };
const SIZE_POINTS = 46;
const HEIGHT_SHARE = 0.8;
/** A giant's head may be above the screen. */
const HIGHEST_METRES = 2.8;
const MAX_GLINTS = 6;
const MAX_DEPTH_METRES = 30;

const FLARE = ink('#ff5a28', { outline: 0, gloss: 0 });
const CORE = ink('#fff8dc', { outline: 0, gloss: 0 });

/** A star flashes on each monster that is about to strike the hero. */
export function paintGlints(quads: Quads, screen: Screen, state: WorldState, alpha: number): void {
  quads.opacity = 1;
  for (let i = 0, painted = 0; i < state.monsters.length && painted < MAX_GLINTS; i++) {
    const monster = state.monsters[i];
    if (monster.state !== 'attack' || monster.targetId !== state.heroId) continue;
    const progress = progressOf(monster, alpha);
    if (progress <= 0 || progress >= 1) continue;
    const spot = screen.locateActor(monster, Math.min(HEIGHT_SHARE, HIGHEST_METRES / monster.rules.heightMetres));
    if (!screen.shows(spot) || spot.depthMetres > MAX_DEPTH_METRES) continue;
    const size = Math.max(SIZE_POINTS * Math.sin(Math.sqrt(progress) * Math.PI), 1);
    const turn = lerp(-0.5, 0.5, progress);
    quads.icon('sparkle', FLARE, spot.x, spot.y, size, turn);
    quads.icon('sparkle', CORE, spot.x, spot.y, size * 0.45, turn + Math.PI / 4);
    quads.icon('sparkle', CORE, spot.x, spot.y, size * 0.66, turn);
    painted++;
  }
}

function progressOf({ action, hitStopTicksLeft }: Monster, alpha: number): number {
  if (!isMenacing(action.move)) return 0;
  const ticksLeft = releaseFrame(action.move) - action.frame - (hitStopTicksLeft > 0 ? 0 : alpha);
  return (GLINT_TICKS.from - ticksLeft) / (GLINT_TICKS.from - GLINT_TICKS.to);
}
